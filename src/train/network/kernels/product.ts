// Matrix products in 16-bit integers, which SIMD multiplies twice as fast as floats.
//
// An operand is a set of lines (rows or columns) of equal depth. Packed, it holds a float scale for each line, and then
// panels of four lines in which each vector has two neighbouring values of every line. Lines are scaled to one Euclidean
// length, so by the Cauchy-Schwarz inequality no sum overflows, and a typical value keeps about 11 bits.
import { ROUNDER, sumOf } from '../../../neural/kernels/lanes';

const LENGTH: f32 = 32000;
const COLUMN_BLOCK: usize = 64;

function addSquare(sum: v128, at: usize): v128 {
  const x = v128.load(at);
  return f32x4.add(sum, f32x4.mul(x, x));
}

function scalesOf(squares: v128): v128 {
  return f32x4.div(f32x4.sqrt(f32x4.add(squares, f32x4.splat(1e-20))), f32x4.splat(LENGTH));
}

function rounded(at: usize, factor: v128): v128 {
  return f32x4.add(f32x4.mul(v128.load(at), factor), f32x4.splat(ROUNDER));
}

function paired(first: v128, second: v128): v128 {
  return v128.or(i32x4.shr_u(i32x4.shl(first, 16), 16), i32x4.shl(second, 16));
}

export function packRows(source: usize, stride: usize, lines: usize, depth: usize, packed: usize): void {
  for (let line: usize = 0; line < lines; line++, source += stride) {
    let even = f32x4.splat(0);
    let odd = even;
    for (let at = source; at < source + depth * 4; at += 32) {
      even = addSquare(even, at);
      odd = addSquare(odd, at + 16);
    }
    const scale = scalesOf(f32x4.splat(sumOf(f32x4.add(even, odd))));
    v128.store32_lane(packed + line * 4, scale, 0);
    const factor = f32x4.div(f32x4.splat(1), scale);
    let to = packed + lines * 4 + (line >> 2) * depth * 8 + (line & 3) * 4;
    for (let at = source; at < source + depth * 4; at += 32, to += 64) {
      const low = i32x4.shr_s(i32x4.shl(rounded(at, factor), 16), 16);
      const high = i32x4.shr_s(i32x4.shl(rounded(at + 16, factor), 16), 16);
      const pairs = i16x8.narrow_i32x4_s(low, high);
      v128.store32_lane(to, pairs, 0);
      v128.store32_lane(to, pairs, 1, 16);
      v128.store32_lane(to, pairs, 2, 32);
      v128.store32_lane(to, pairs, 3, 48);
    }
  }
}

export function packColumns(source: usize, stride: usize, lines: usize, depth: usize, packed: usize): void {
  const size = lines * 4;
  memory.fill(packed, 0, size);
  for (let row = source; row < source + depth * stride; row += 2 * stride) {
    for (let at: usize = 0; at < size; at += 16) {
      v128.store(packed + at, addSquare(addSquare(v128.load(packed + at), row + at), row + stride + at));
    }
  }
  for (let at: usize = 0; at < size; at += 16) v128.store(packed + at, scalesOf(v128.load(packed + at)));
  // Eight rows at a time fill a whole cache line of each panel.
  for (let row: usize = 0; row < depth; row += 8) {
    for (let at: usize = 0; at < size; at += 16) {
      const factor = f32x4.div(f32x4.splat(1), v128.load(packed + at));
      const from = source + row * stride + at;
      const to = packed + size + (at >> 1) * depth + row * 8;
      v128.store(to, paired(rounded(from, factor), rounded(from + stride, factor)));
      v128.store(to, paired(rounded(from + 2 * stride, factor), rounded(from + 3 * stride, factor)), 16);
      v128.store(to, paired(rounded(from + 4 * stride, factor), rounded(from + 5 * stride, factor)), 32);
      v128.store(to, paired(rounded(from + 6 * stride, factor), rounded(from + 7 * stride, factor)), 48);
    }
  }
}

function storeRow(to: usize, low: v128, high: v128, rowScale: usize, columnScales: usize, adds: bool): void {
  const scale = v128.load32_splat(rowScale);
  low = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(low), scale), v128.load(columnScales));
  high = f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(high), scale), v128.load(columnScales, 16));
  if (adds) {
    low = f32x4.add(low, v128.load(to));
    high = f32x4.add(high, v128.load(to, 16));
  }
  v128.store(to, low);
  v128.store(to, high, 16);
}

/** Sets or adds to `target` the dot product of each line of `left` with each line of `right`. */
export function multiply(
  left: usize,
  rows: usize,
  right: usize,
  columns: usize,
  depth: usize,
  target: usize,
  stride: usize,
  adds: bool,
): void {
  const panel = depth * 8;
  for (let block: usize = 0; block < columns; block += COLUMN_BLOCK) {
    const blockEnd = min(block + COLUMN_BLOCK, columns);
    for (let row: usize = 0; row < rows; row += 4) {
      for (let column = block; column < blockEnd; column += 8) {
        // A tile of 4 by 8 sums, and its operands, just fit the vector registers of x64.
        let low0 = i32x4.splat(0),
          low1 = low0,
          low2 = low0,
          low3 = low0;
        let high0 = low0,
          high1 = low0,
          high2 = low0,
          high3 = low0;
        let a = left + rows * 4 + (row >> 2) * panel;
        let b = right + columns * 4 + (column >> 2) * panel;
        const end = a + panel;
        do {
          const low = v128.load(b);
          const high = v128.load(b + panel);
          let pair = v128.load32_splat(a);
          low0 = i32x4.add(low0, i32x4.dot_i16x8_s(pair, low));
          high0 = i32x4.add(high0, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(a, 4);
          low1 = i32x4.add(low1, i32x4.dot_i16x8_s(pair, low));
          high1 = i32x4.add(high1, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(a, 8);
          low2 = i32x4.add(low2, i32x4.dot_i16x8_s(pair, low));
          high2 = i32x4.add(high2, i32x4.dot_i16x8_s(pair, high));
          pair = v128.load32_splat(a, 12);
          low3 = i32x4.add(low3, i32x4.dot_i16x8_s(pair, low));
          high3 = i32x4.add(high3, i32x4.dot_i16x8_s(pair, high));
          a += 16;
          b += 16;
        } while (a != end);
        const to = target + row * stride + column * 4;
        const rowScales = left + row * 4;
        const columnScales = right + column * 4;
        storeRow(to, low0, high0, rowScales, columnScales, adds);
        storeRow(to + stride, low1, high1, rowScales + 4, columnScales, adds);
        storeRow(to + 2 * stride, low2, high2, rowScales + 8, columnScales, adds);
        storeRow(to + 3 * stride, low3, high3, rowScales + 12, columnScales, adds);
      }
    }
  }
}
