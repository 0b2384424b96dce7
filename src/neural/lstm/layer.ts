import type { Arena } from './arena';
import type { Quantised } from './data';

/** The exports of kernels/inference.wasm.ts. */
export interface InferenceKernels {
  quantise(source: number, count: number, target: number): number;
  multiply(
    rows: number,
    scales: number,
    offsets: number,
    count: number,
    depth: number,
    vector: number,
    scale: number,
    target: number,
  ): void;
  advanceCells(gates: number, biases: number, before: number, after: number, hidden: number, cells: number): void;
  sumOfPowers(scores: number, count: number): number;
}

/** The kernel reads and writes this many rows past the last that it is asked for. */
const OVERRUN = 3;

/** An 8-bit matrix in the kernels' memory, to multiply vectors by. */
export class QuantizedLayer {
  readonly input: Float32Array;
  readonly output: Float32Array;
  private readonly kernels: InferenceKernels;
  private readonly values: Int8Array;
  private readonly scales: Float32Array;
  private readonly offsets: Float32Array;
  private readonly vector: Int8Array;
  private scale = 0;

  /** The most memory that a layer takes. */
  static bytesFor({ values, scales }: Quantised): number {
    return values.length + 3 * scales.byteLength + 16 * (values.length / scales.length) + 1024;
  }

  constructor(arena: Arena<InferenceKernels>, { values, scales }: Quantised, offsets: ArrayLike<number> = []) {
    const depth = values.length / scales.length;
    const rows = scales.length + OVERRUN;
    this.kernels = arena.kernels;
    this.input = arena.floats(depth);
    this.output = arena.floats(rows);
    this.vector = arena.bytes(depth * Int16Array.BYTES_PER_ELEMENT);
    (this.values = arena.bytes(rows * depth)).set(values);
    (this.scales = arena.floats(rows)).set(scales);
    (this.offsets = arena.floats(rows)).set(offsets);
  }

  get weights(): Quantised {
    return { values: this.values, scales: this.scales };
  }

  /** Takes up what has been written to `input`. */
  read(): this {
    this.scale = this.kernels.quantise(this.input.byteOffset, this.input.length, this.vector.byteOffset);
    return this;
  }

  /** Puts the results for a range of rows at the start of `output`. */
  multiply(from = 0, to = this.scales.length - OVERRUN): Float32Array {
    const { values, scales, offsets, vector, scale, output } = this;
    const depth = this.input.length;
    const skipped = from * Float32Array.BYTES_PER_ELEMENT;
    this.kernels.multiply(
      values.byteOffset + from * depth,
      scales.byteOffset + skipped,
      offsets.byteOffset + skipped,
      to - from,
      depth,
      vector.byteOffset,
      scale,
      output.byteOffset,
    );
    return output;
  }
}
