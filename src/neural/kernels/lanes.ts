// AssemblyScript. Arithmetic on four floats at once, shared by inference and training.

export function sumOf(x: v128): f32 {
  const halves = f32x4.add(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

export function largestOf(x: v128): f32 {
  const halves = f32x4.pmax(x, f32x4.shuffle(x, x, 2, 3, 0, 1));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}

function clamp(x: v128, limit: f32): v128 {
  return f32x4.pmin(f32x4.pmax(x, f32x4.splat(-limit)), f32x4.splat(limit));
}

/** One step of Horner's rule. */
function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** Adding this to a float of modest size leaves the nearest integer in the low bits of the sum. */
export const ROUNDER: f32 = 12582912;

/** Lambert's continued fraction, within 1e-4. */
export function tanh(unbounded: v128): v128 {
  const x = clamp(unbounded, 4.97);
  const square = f32x4.mul(x, x);
  const above = horner(horner(f32x4.add(square, f32x4.splat(378)), square, 17325), square, 135135);
  const below = horner(horner(horner(f32x4.splat(28), square, 3150), square, 62370), square, 135135);
  return f32x4.div(f32x4.mul(x, above), below);
}

export function sigmoid(x: v128): v128 {
  const half = f32x4.splat(0.5);
  return horner(tanh(f32x4.mul(x, half)), half, 0.5);
}

/** Within 1e-4 of the result. The clamp keeps sums finite and products clear of slow subnormal numbers. */
export function exp(x: v128): v128 {
  const power = f32x4.mul(clamp(x, 40), f32x4.splat(Mathf.LOG2E));
  const whole = f32x4.add(power, f32x4.splat(ROUNDER));
  const part = f32x4.sub(power, f32x4.sub(whole, f32x4.splat(ROUNDER)));
  const high = horner(horner(f32x4.splat(0.00967), part, 0.05588), part, 0.240223);
  return i32x4.add(horner(horner(high, part, 0.693124), part, 1), i32x4.shl(whole, 23));
}
