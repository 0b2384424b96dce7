/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** 2^32 over the golden ratio: its multiples spread evenly. */
export const GOLDEN_STEP = 0x9e3779b9;

/** A Weyl sequence through `mix`. Neighbouring seeds give unrelated numbers. */
export function seeded(seed: number): Random {
  let state = mix(seed);
  return () => mix((state = (state + GOLDEN_STEP) | 0)) / 2 ** 32;
}

/** MurmurHash3's finaliser. */
export function mix(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
