// AssemblyScript. Arguments are addresses and counts.
import { exp, sumOf } from './lanes';

export { advanceCells } from './cells';
export { multiply, quantise } from './products';
export { attend, gate, normalize, rotate, softmax } from './transformer';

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
