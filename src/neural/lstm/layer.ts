import type { Arena } from '../arena';
import { inWholeTiles, readRow, tile, TILE_ROWS } from '../tiles';
import type { Quantised } from './data';

/** The exports of kernels/inference.wasm.ts. */
export interface InferenceKernels {
  quantise(source: number, count: number, target: number, limit: number): number;
  multiply(
    tiles: number,
    scales: number,
    rows: number,
    depth: number,
    vectors: number,
    vectorScales: number,
    batch: number,
    targets: number,
  ): void;
  advanceCells(gates: number, biases: number, before: number, after: number, hidden: number, cells: number): void;
  sumOfPowers(scores: number, count: number): number;
}

/** Small enough that 4,096 products with 8-bit weights cannot overflow. */
const LARGEST_INPUT = 4095;

/** An 8-bit matrix in the kernels' memory, to multiply vectors by. */
export class QuantizedLayer {
  readonly input: Float32Array;
  private readonly output: Float32Array;
  private readonly kernels: InferenceKernels;
  private readonly rows: number;
  private readonly tiles: Int8Array;
  private readonly scales: Float32Array;
  private readonly offsets: Float32Array;
  private readonly vector: Int8Array;
  private readonly vectorScale: Float32Array;

  /** The most memory that a layer takes. */
  static bytesFor({ values, scales }: Quantised): number {
    return values.length + 3 * scales.byteLength + 16 * (values.length / scales.length) + 1024;
  }

  constructor(arena: Arena<InferenceKernels>, { values, scales }: Quantised, offsets: ArrayLike<number> = []) {
    const depth = values.length / scales.length;
    const rows = inWholeTiles((this.rows = scales.length));
    this.kernels = arena.kernels;
    this.input = arena.floats(depth);
    this.output = arena.floats(rows);
    this.vector = arena.bytes(depth * Int16Array.BYTES_PER_ELEMENT);
    this.vectorScale = arena.floats(1);
    this.tiles = tile(values, depth, arena.bytes(rows * depth));
    (this.scales = arena.floats(rows)).set(scales);
    (this.offsets = arena.floats(rows)).set(offsets);
  }

  /** Fills `target` with the start of a row. */
  copyRow(row: number, target: Float32Array): void {
    readRow(this.tiles, this.input.length, row, this.scales[row], target);
  }

  /** Takes up what has been written to `input`. */
  read(): this {
    const { input, vector } = this;
    this.vectorScale[0] = this.kernels.quantise(input.byteOffset, input.length, vector.byteOffset, LARGEST_INPUT);
    return this;
  }

  /** The results for a range of rows, which last until the next product. */
  multiply(from = 0, to = this.rows): Float32Array {
    const { tiles, scales, offsets, vector, vectorScale, output } = this;
    const depth = this.input.length;
    const [first, end] = [from - (from % TILE_ROWS), inWholeTiles(to)];
    output.set(offsets.subarray(first, end));
    this.kernels.multiply(
      tiles.byteOffset + first * depth,
      scales.byteOffset + first * Float32Array.BYTES_PER_ELEMENT,
      end - first,
      depth,
      vector.byteOffset,
      vectorScale.byteOffset,
      1,
      output.byteOffset,
    );
    return output.subarray(from - first, to - first);
  }
}
