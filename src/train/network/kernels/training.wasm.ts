// AssemblyScript. Arguments are addresses of floats, and counts that are multiples of 8.
import { exp, sumOf } from '../../../neural/kernels/lanes';

export { advanceCells } from '../../../neural/kernels/cells';
export { multiply, packColumns, packRows } from './product';

export function dot(a: usize, b: usize, count: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < count * 4; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(a + at), v128.load(b + at)));
  return sumOf(sum);
}

export function addScaled(target: usize, source: usize, count: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(v128.load(source + at), factors)));
  }
}

export function scale(target: usize, count: usize, factor: f32): void {
  const factors = f32x4.splat(factor);
  for (let at = target; at < target + count * 4; at += 16) v128.store(at, f32x4.mul(v128.load(at), factors));
}

/** Replaces each score by e to the power of it and its offset, and returns their sum. */
export function exponentiate(scores: usize, offsets: usize, count: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < count * 4; at += 16) {
    const power = exp(f32x4.add(v128.load(scores + at), v128.load(offsets + at)));
    v128.store(scores + at, power);
    sum = f32x4.add(sum, power);
  }
  return sumOf(sum);
}

/** Undoes `advanceCells`: the gates become their gradients, and `cellGradients` moves one step back in time. */
export function reverseCells(
  gates: usize,
  before: usize,
  after: usize,
  hiddenGradients: usize,
  cellGradients: usize,
  cells: usize,
): void {
  const size = cells * 4;
  const one = f32x4.splat(1);
  for (let at: usize = 0; at < size; at += 16) {
    const forget = v128.load(gates + at);
    const output = v128.load(gates + size + at);
    const candidate = v128.load(gates + 2 * size + at);
    const shown = f32x4.mul(v128.load(hiddenGradients + at), output);
    const cell = f32x4.add(v128.load(cellGradients + at), shown);
    const written = f32x4.mul(cell, f32x4.sub(one, forget));
    v128.store(gates + at, f32x4.mul(f32x4.mul(written, forget), f32x4.sub(v128.load(before + at), candidate)));
    v128.store(gates + size + at, f32x4.mul(f32x4.mul(shown, v128.load(after + at)), f32x4.sub(one, output)));
    v128.store(gates + 2 * size + at, f32x4.mul(written, f32x4.sub(one, f32x4.mul(candidate, candidate))));
    v128.store(cellGradients + at, f32x4.mul(cell, forget));
  }
}

function blend(at: usize, latest: v128, decay: f32): v128 {
  const average = f32x4.add(latest, f32x4.mul(f32x4.sub(v128.load(at), latest), f32x4.splat(decay)));
  v128.store(at, average);
  return average;
}

/** A step of AdamW, which also clears the gradients. The caller corrects `rate` for the averages' start at zero. */
export function adam(
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: usize,
  meanDecay: f32,
  squareDecay: f32,
  rate: f32,
  kept: f32,
): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const gradient = v128.load(gradients + at);
    const mean = blend(means + at, gradient, meanDecay);
    const spread = f32x4.sqrt(blend(squares + at, f32x4.mul(gradient, gradient), squareDecay));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(spread, f32x4.splat(1e-5)));
    v128.store(weights + at, f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(kept)), step));
    v128.store(gradients + at, f32x4.splat(0));
  }
}
