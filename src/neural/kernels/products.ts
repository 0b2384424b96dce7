// AssemblyScript. Products of 16-bit vectors and 8-bit matrices that are laid out as ../tiles.ts says.
import { largestOf, ROUNDER } from './lanes';

/** Rounds floats to 16-bit integers of at most `limit`, and returns their scale. */
export function quantise(source: usize, count: usize, target: usize, limit: f32): f32 {
  let sizes = f32x4.splat(1e-20);
  for (let at: usize = 0; at < count * 4; at += 16) sizes = f32x4.pmax(sizes, f32x4.abs(v128.load(source + at)));
  const largest = largestOf(sizes);
  const factor = f32x4.splat(limit / largest);
  for (let at: usize = 0; at < count * 2; at += 16, source += 32) {
    const low = f32x4.add(f32x4.mul(v128.load(source), factor), f32x4.splat(ROUNDER));
    const high = f32x4.add(f32x4.mul(v128.load(source, 16), factor), f32x4.splat(ROUNDER));
    v128.store(target + at, i16x8.shuffle(low, high, 0, 2, 4, 6, 8, 10, 12, 14));
  }
  return largest / limit;
}

/** Adds four rows' products with two numbers of a vector. */
function addPairs(sums: v128, weights: v128, pair: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(weights, pair));
}

function addScaled(target: usize, upper: v128, lower: v128, scales: usize, vectorScale: usize): void {
  const scale = v128.load32_splat(vectorScale);
  const first = f32x4.mul(f32x4.convert_i32x4_s(upper), f32x4.mul(v128.load(scales), scale));
  const second = f32x4.mul(f32x4.convert_i32x4_s(lower), f32x4.mul(v128.load(scales, 16), scale));
  v128.store(target, f32x4.add(first, v128.load(target)));
  v128.store(target, f32x4.add(second, v128.load(target, 16)), 16);
}

/** One tile and one vector. The depth is a multiple of four. */
function multiplyOne(tile: usize, scales: usize, depth: usize, vector: usize, vectorScale: usize, target: usize): void {
  let a0 = i32x4.splat(0);
  let a1 = a0,
    b0 = a0,
    b1 = a0;
  for (const end = tile + depth * 8; tile < end; tile += 32, vector += 8) {
    const a = v128.load32_splat(vector),
      b = v128.load32_splat(vector, 4);
    a0 = addPairs(a0, v128.load8x8_s(tile), a);
    a1 = addPairs(a1, v128.load8x8_s(tile, 8), a);
    b0 = addPairs(b0, v128.load8x8_s(tile, 16), b);
    b1 = addPairs(b1, v128.load8x8_s(tile, 24), b);
  }
  addScaled(target, i32x4.add(a0, b0), i32x4.add(a1, b1), scales, vectorScale);
}

/** One tile and two vectors, which share the widening of its weights. Their results are `stride` bytes apart. */
function multiplyTwo(
  tile: usize,
  scales: usize,
  depth: usize,
  vectors: usize,
  vectorScales: usize,
  target: usize,
  stride: usize,
): void {
  let a0 = i32x4.splat(0);
  let a1 = a0,
    b0 = a0,
    b1 = a0;
  for (let end = tile + depth * 8, others = vectors + depth * 2; tile < end; tile += 32, vectors += 8, others += 8) {
    let a = v128.load32_splat(vectors),
      b = v128.load32_splat(others);
    let upper = v128.load8x8_s(tile),
      lower = v128.load8x8_s(tile, 8);
    a0 = addPairs(a0, upper, a);
    a1 = addPairs(a1, lower, a);
    b0 = addPairs(b0, upper, b);
    b1 = addPairs(b1, lower, b);
    a = v128.load32_splat(vectors, 4);
    b = v128.load32_splat(others, 4);
    upper = v128.load8x8_s(tile, 16);
    lower = v128.load8x8_s(tile, 24);
    a0 = addPairs(a0, upper, a);
    a1 = addPairs(a1, lower, a);
    b0 = addPairs(b0, upper, b);
    b1 = addPairs(b1, lower, b);
  }
  addScaled(target, a0, a1, scales, vectorScales);
  addScaled(target + stride, b0, b1, scales, vectorScales + 4);
}

/**
 * Adds the products with several vectors to `targets`, for a whole number of tiles. A matrix may be far larger than any
 * cache, so each tile meets every vector before the next is read.
 */
export function multiply(
  tiles: usize,
  scales: usize,
  rows: usize,
  depth: usize,
  vectors: usize,
  vectorScales: usize,
  batch: usize,
  targets: usize,
): void {
  const stride = rows * 4;
  for (let at: usize = 0; at < stride; at += 32, tiles += depth * 8) {
    for (let index: usize = 0; index < batch; index += 2) {
      const vector = vectors + index * depth * 2;
      const target = targets + index * stride + at;
      if (index + 1 < batch) multiplyTwo(tiles, scales + at, depth, vector, vectorScales + index * 4, target, stride);
      else multiplyOne(tiles, scales + at, depth, vector, vectorScales + index * 4, target);
    }
  }
}
