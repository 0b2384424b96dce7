import { Arena } from '../../neural/arena';
import type { InferenceKernels } from '../../neural/lstm/layer';

/** The exports of kernels/training.wasm.ts. */
export interface TrainingKernels extends Pick<InferenceKernels, 'advanceCells'> {
  packRows(source: number, stride: number, lines: number, depth: number, packed: number): void;
  packColumns(source: number, stride: number, lines: number, depth: number, packed: number): void;
  multiply(
    left: number,
    rows: number,
    right: number,
    columns: number,
    depth: number,
    target: number,
    stride: number,
    adds: boolean,
  ): void;
  dot(a: number, b: number, count: number): number;
  addScaled(target: number, source: number, count: number, factor: number): void;
  scale(target: number, count: number, factor: number): void;
  exponentiate(scores: number, offsets: number, count: number): number;
  reverseCells(
    gates: number,
    before: number,
    after: number,
    hiddenGradients: number,
    cellGradients: number,
    cells: number,
  ): void;
  adam(
    weights: number,
    gradients: number,
    means: number,
    squares: number,
    count: number,
    meanDecay: number,
    squareDecay: number,
    rate: number,
    kept: number,
  ): void;
}

export type TrainingArena = Arena<TrainingKernels>;

const FLOAT = Float32Array.BYTES_PER_ELEMENT;

export const createArena = (kernels: Uint8Array): TrainingArena => new Arena(kernels, 512 << 20);

/** Floats in the kernels' memory, row after row. */
export class Matrix {
  readonly rows: number;
  /** Bytes from one row to the next. */
  readonly stride: number;
  private readonly address: number;

  static zeros(arena: TrainingArena, rows: number, columns: number): Matrix {
    return new Matrix(arena.floats(rows * columns), columns);
  }

  constructor(
    readonly values: Float32Array,
    readonly columns: number,
  ) {
    this.rows = values.length / columns;
    this.stride = columns * FLOAT;
    this.address = values.byteOffset;
  }

  /** The address of a value. */
  at(row = 0, column = 0): number {
    return this.address + row * this.stride + column * FLOAT;
  }

  /** A view of some rows. */
  band(first: number, count: number): Matrix {
    return new Matrix(this.values.subarray(first * this.columns, (first + count) * this.columns), this.columns);
  }
}

/** One side of a matrix product: the rows or the columns of a matrix, packed as kernels/product.ts describes. */
export class Operand {
  private readonly kernels: TrainingKernels;
  private readonly address: number;
  private lines = 0;
  private depth = 0;

  /** `capacity` is the most values that it will hold. */
  constructor(arena: TrainingArena, capacity: number) {
    this.kernels = arena.kernels;
    this.address = arena.floats(capacity).byteOffset;
  }

  rowsOf(matrix: Matrix): this {
    this.lines = matrix.rows;
    this.depth = matrix.columns;
    this.kernels.packRows(matrix.at(), matrix.stride, this.lines, this.depth, this.address);
    return this;
  }

  columnsOf(matrix: Matrix): this {
    this.lines = matrix.columns;
    this.depth = matrix.rows;
    this.kernels.packColumns(matrix.at(), matrix.stride, this.lines, this.depth, this.address);
    return this;
  }

  /** Gives `target` a row for each of these lines, holding its dot products with the lines of `right`. */
  times(right: Operand, target: Matrix, mode: 'set' | 'add' = 'set'): void {
    this.kernels.multiply(
      this.address,
      this.lines,
      right.address,
      right.lines,
      this.depth,
      target.at(),
      target.stride,
      mode === 'add',
    );
  }
}
