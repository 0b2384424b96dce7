// AssemblyScript. Arguments are addresses and counts.
import { exp, ROUNDER, sumOf } from './lanes';

export { advanceCells } from './cells';

/** Small enough that 4,096 products with 8-bit weights cannot overflow. */
const LARGEST: f32 = 4095;

/** Rounds floats to 16-bit integers, and returns their scale. */
export function quantise(source: usize, count: usize, target: usize): f32 {
  let largest: f32 = 1e-20;
  for (let at: usize = 0; at < count; at++) {
    const size = abs(load<f32>(source + at * 4));
    if (size > largest) largest = size;
  }
  const factor = LARGEST / largest;
  for (let at: usize = 0; at < count; at++) {
    store<i16>(target + at * 2, reinterpret<i32>(load<f32>(source + at * 4) * factor + ROUNDER));
  }
  return largest / LARGEST;
}

function addProducts(sum: v128, row: usize, low: v128, high: v128): v128 {
  return i32x4.add(
    sum,
    i32x4.add(i32x4.dot_i16x8_s(v128.load8x8_s(row), low), i32x4.dot_i16x8_s(v128.load8x8_s(row, 8), high)),
  );
}

function addNeighbours(a: v128, b: v128): v128 {
  return i32x4.add(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(a, b, 1, 3, 5, 7));
}

/** Multiplies 8-bit rows by a quantised vector and adds offsets. Rows go four at a time, so up to three too many. */
export function multiply(
  rows: usize,
  scales: usize,
  offsets: usize,
  count: usize,
  depth: usize,
  vector: usize,
  scale: f32,
  target: usize,
): void {
  for (let at: usize = 0; at < count * 4; at += 16, rows += depth * 4) {
    let first = i32x4.splat(0),
      second = first,
      third = first,
      fourth = first;
    for (let row = rows, from = vector; row < rows + depth; row += 16, from += 32) {
      const low = v128.load(from);
      const high = v128.load(from, 16);
      first = addProducts(first, row, low, high);
      second = addProducts(second, row + depth, low, high);
      third = addProducts(third, row + depth * 2, low, high);
      fourth = addProducts(fourth, row + depth * 3, low, high);
    }
    const sums = f32x4.convert_i32x4_s(addNeighbours(addNeighbours(first, second), addNeighbours(third, fourth)));
    const factors = f32x4.mul(v128.load(scales + at), f32x4.splat(scale));
    v128.store(target + at, f32x4.add(f32x4.mul(sums, factors), v128.load(offsets + at)));
  }
}

/** The sum of e to the power of each score. */
export function sumOfPowers(scores: usize, count: usize): f32 {
  let sum = f32x4.splat(0);
  let lanes = i32x4(0, 1, 2, 3);
  for (let at: usize = 0; at < count * 4; at += 16) {
    sum = f32x4.add(sum, v128.and(exp(v128.load(scores + at)), i32x4.lt_s(lanes, i32x4.splat(<i32>count))));
    lanes = i32x4.add(lanes, i32x4.splat(4));
  }
  return sumOf(sum);
}
