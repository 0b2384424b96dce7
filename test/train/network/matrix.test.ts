import assert from 'node:assert/strict';
import { createArena, Matrix, Operand } from '../../../src/train/network/matrix';
import { seeded } from '../../../src/train/random';
import { training } from './tiny';

describe('training kernels', () => {
  const arena = createArena(training);
  const random = seeded(1);
  const operand = () => new Operand(arena, 1 << 16);

  function filled(rows: number, columns: number, valueAt: (row: number, column: number) => number) {
    const matrix = Matrix.zeros(arena, rows, columns);
    matrix.values.forEach((_, at) => (matrix.values[at] = valueAt(Math.floor(at / columns), at % columns)));
    return matrix;
  }
  const rowOf = (matrix: Matrix, row: number) => [...matrix.band(row, 1).values];
  const transposed = ({ rows, columns, values }: Matrix) =>
    filled(columns, rows, (row, column) => values[column * columns + row]);

  function assertProduct(product: Matrix, a: Matrix, b: Matrix, times = 1) {
    product.values.forEach((value, at) => {
      const [x, y] = [rowOf(a, Math.floor(at / b.rows)), rowOf(b, at % b.rows)];
      const exact = times * x.reduce((sum, item, index) => sum + item * y[index], 0);
      assert.ok(Math.abs(value - exact) <= 1e-3 * Math.hypot(...x) * Math.hypot(...y), `${value} is not ${exact}`);
    });
  }

  it('multiplies rows or columns of very different sizes as a plain loop does', () => {
    const a = filled(12, 40, (row) => (random() - 0.5) * 10 ** (row - 6));
    const b = filled(72, 40, (row) => (row === 3 ? 0 : random() - 0.5));
    const product = Matrix.zeros(arena, 12, 72);
    operand().rowsOf(a).times(operand().rowsOf(b), product);
    assertProduct(product, a, b);
    operand()
      .columnsOf(transposed(a))
      .times(operand().columnsOf(transposed(b)), product, 'add');
    assertProduct(product, a, b, 2);
  });

  it('does not overflow on long parallel lines, or on lines with one value', () => {
    const a = filled(8, 2048, (row, column) => (row < 4 || column === row ? (-1) ** row : 0));
    const product = Matrix.zeros(arena, 8, 8);
    operand()
      .rowsOf(a)
      .times(operand().columnsOf(transposed(a)), product);
    assertProduct(product, a, a);
  });

  it('raises e to powers, and sums them', () => {
    const scores = filled(1, 64, (_, column) => column * 0.93 - 30);
    const exact = rowOf(scores, 0).map((score) => Math.exp(score + 1));
    const sum = arena.kernels.exponentiate(scores.at(), filled(1, 64, () => 1).at(), 64);
    exact.forEach((power, at) => assert.ok(Math.abs(scores.values[at] / power - 1) < 1e-4));
    assert.ok(Math.abs(sum / exact.reduce((total, power) => total + power) - 1) < 1e-4);
  });
});
