// AssemblyScript. The parts of a transformer's block that are not matrix products.
import { exp, largestOf, sumOf } from './lanes';

/** RMSNorm. */
export function normalize(source: usize, gains: usize, count: usize, epsilon: f32, target: usize): void {
  let squares = f32x4.splat(0);
  for (let at: usize = 0; at < count * 4; at += 16) {
    squares = f32x4.add(squares, f32x4.mul(v128.load(source + at), v128.load(source + at)));
  }
  const factor = f32x4.splat(1 / sqrt(sumOf(squares) / <f32>count + epsilon));
  for (let at: usize = 0; at < count * 4; at += 16) {
    v128.store(target + at, f32x4.mul(f32x4.mul(v128.load(source + at), factor), v128.load(gains + at)));
  }
}

/** Rotary position embedding, in place. `turns` holds half a head of cosines, and then the sines. */
export function rotate(heads: usize, count: usize, size: usize, turns: usize): void {
  const half = size * 2;
  for (const end = heads + count * size * 4; heads < end; heads += size * 4) {
    for (let at: usize = 0; at < half; at += 16) {
      const x = v128.load(heads + at),
        y = v128.load(heads + half + at);
      const cosine = v128.load(turns + at),
        sine = v128.load(turns + half + at);
      v128.store(heads + at, f32x4.sub(f32x4.mul(x, cosine), f32x4.mul(y, sine)));
      v128.store(heads + half + at, f32x4.add(f32x4.mul(y, cosine), f32x4.mul(x, sine)));
    }
  }
}

/** SwiGLU, in place of the gates. */
export function gate(gates: usize, values: usize, count: usize): void {
  for (let at: usize = 0; at < count * 4; at += 16) {
    const x = v128.load(gates + at);
    const swish = f32x4.div(x, f32x4.add(f32x4.splat(1), exp(f32x4.neg(x))));
    v128.store(gates + at, f32x4.mul(swish, v128.load(values + at)));
  }
}

/** In place, for a multiple of four scores. */
export function softmax(scores: usize, count: usize): void {
  const end = scores + count * 4;
  let tops = v128.load(scores);
  for (let at = scores; at < end; at += 16) tops = f32x4.pmax(tops, v128.load(at));
  const top = f32x4.splat(largestOf(tops));
  let sums = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const powers = exp(f32x4.sub(v128.load(at), top));
    v128.store(at, powers);
    sums = f32x4.add(sums, powers);
  }
  const factor = f32x4.splat(1 / sumOf(sums));
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), factor));
}

/** One head's attention to the keys and values in the listed slots. `size` is a multiple of 32. */
export function attend(
  query: usize,
  keys: usize,
  values: usize,
  slots: usize,
  count: usize,
  size: usize,
  weights: usize,
  target: usize,
): void {
  const bytes = size * 4;
  const scale = <f32>1 / sqrt(<f32>size);
  for (let index: usize = 0; index < count * 4; index += 4) {
    let a = f32x4.splat(0);
    let b = a,
      c = a,
      d = a;
    for (
      let key = keys + <usize>load<u32>(slots + index) * bytes, at = query;
      at < query + bytes;
      at += 64, key += 64
    ) {
      a = f32x4.add(a, f32x4.mul(v128.load(key), v128.load(at)));
      b = f32x4.add(b, f32x4.mul(v128.load(key, 16), v128.load(at, 16)));
      c = f32x4.add(c, f32x4.mul(v128.load(key, 32), v128.load(at, 32)));
      d = f32x4.add(d, f32x4.mul(v128.load(key, 48), v128.load(at, 48)));
    }
    store<f32>(weights + index, sumOf(f32x4.add(f32x4.add(a, b), f32x4.add(c, d))) * scale);
  }
  v128.store(weights + count * 4, f32x4.splat(-Infinity));
  softmax(weights, (count + 3) & ~3);
  for (let at: usize = 0; at < bytes; at += 128) {
    let a = f32x4.splat(0);
    let b = a,
      c = a,
      d = a,
      e = a,
      f = a,
      g = a,
      h = a;
    for (let index: usize = 0; index < count * 4; index += 4) {
      const value = values + <usize>load<u32>(slots + index) * bytes + at;
      const weight = v128.load32_splat(weights + index);
      a = f32x4.add(a, f32x4.mul(v128.load(value), weight));
      b = f32x4.add(b, f32x4.mul(v128.load(value, 16), weight));
      c = f32x4.add(c, f32x4.mul(v128.load(value, 32), weight));
      d = f32x4.add(d, f32x4.mul(v128.load(value, 48), weight));
      e = f32x4.add(e, f32x4.mul(v128.load(value, 64), weight));
      f = f32x4.add(f, f32x4.mul(v128.load(value, 80), weight));
      g = f32x4.add(g, f32x4.mul(v128.load(value, 96), weight));
      h = f32x4.add(h, f32x4.mul(v128.load(value, 112), weight));
    }
    v128.store(target + at, a);
    v128.store(target + at, b, 16);
    v128.store(target + at, c, 32);
    v128.store(target + at, d, 48);
    v128.store(target + at, e, 64);
    v128.store(target + at, f, 80);
    v128.store(target + at, g, 96);
    v128.store(target + at, h, 112);
  }
}
