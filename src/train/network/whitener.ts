import { Matrix, Operand, type TrainingArena, type TrainingKernels } from './matrix';

/** Updates between samples of the gradients' covariance, and between computations of its root. */
const SAMPLE_EVERY = 4;
const REFRESH_EVERY = 128;
/** How much of the covariance outlasts a refresh. */
const KEPT = 0.6;
/** As a share of the mean variance. Directions with less than this are not magnified further. */
const DAMPING = 0.03;
const ITERATIONS = 12;

function addToDiagonal({ values, columns }: Matrix, amount: number): void {
  for (let at = 0; at < values.length; at += columns + 1) values[at] += amount;
}

function traceOf({ values, columns }: Matrix): number {
  let trace = 0;
  for (let at = 0; at < values.length; at += columns + 1) trace += values[at];
  return trace;
}

/**
 * Multiplies a layer's gradients by the inverse square root of the covariance of their columns, as one-sided Shampoo
 * does (Gupta et al., 2018). A layer's inputs are strongly correlated, and Adam alone learns their faint directions slowly.
 */
export class Whitener {
  private readonly kernels: TrainingKernels;
  private readonly covariance: Matrix;
  private readonly inverseRoot: Matrix;
  private readonly root: Matrix;
  private readonly correction: Matrix;
  private readonly left: Operand;
  private readonly right: Operand;

  constructor(
    arena: TrainingArena,
    private readonly gradients: Matrix,
  ) {
    const { rows, columns } = gradients;
    this.kernels = arena.kernels;
    [this.covariance, this.inverseRoot, this.root, this.correction] = Array.from({ length: 4 }, () =>
      Matrix.zeros(arena, columns, columns),
    );
    this.left = new Operand(arena, Math.max(rows, columns) * columns);
    this.right = new Operand(arena, columns * columns);
    addToDiagonal(this.inverseRoot, 1);
  }

  get memory(): Float32Array[] {
    return [this.covariance.values, this.inverseRoot.values];
  }

  /** `count` is the number of this update, from 1. */
  whiten(count: number): void {
    const { gradients, left } = this;
    if (count % SAMPLE_EVERY === 0) left.columnsOf(gradients).times(left, this.covariance, 'add');
    if (count % REFRESH_EVERY === 0) this.refresh();
    this.multiply(gradients, this.inverseRoot, gradients);
  }

  /** The coupled Newton-Schulz iteration, which converges for eigenvalues below 3. These are scaled to sum to about 1. */
  private refresh(): void {
    const { covariance, inverseRoot, root, correction } = this;
    root.values.set(covariance.values);
    this.scale(root, 1 / traceOf(covariance));
    addToDiagonal(root, DAMPING / root.rows);
    inverseRoot.values.fill(0);
    addToDiagonal(inverseRoot, 1);
    for (let iteration = 0; iteration < ITERATIONS; iteration++) {
      this.multiply(inverseRoot, root, correction);
      this.scale(correction, -0.5);
      addToDiagonal(correction, 1.5);
      this.multiply(root, correction, root);
      this.multiply(correction, inverseRoot, inverseRoot);
    }
    this.scale(inverseRoot, 1 / Math.sqrt(root.rows));
    this.scale(covariance, KEPT);
  }

  private multiply(a: Matrix, b: Matrix, product: Matrix): void {
    this.left.rowsOf(a).times(this.right.columnsOf(b), product);
  }

  private scale(matrix: Matrix, factor: number): void {
    this.kernels.scale(matrix.at(), matrix.values.length, factor);
  }
}
