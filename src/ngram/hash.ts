// Multipliers that spread bits well: 2^32 over the golden ratio, rounded to a prime, and one of MurmurHash3's.
export const GOLDEN_PRIME = 0x9e3779b1;
const MURMUR_MULTIPLIER = 0x85ebca6b;
const FNV_PRIME = 0x01000193;

/** Folds the high bits of a hash into the low ones that pick a slot. */
const folded = (hash: number): number => hash ^ (hash >>> 15);

/** Differs from run to run, so that no file can be made whose tokens all collide. */
export const randomSeed = (): number => (Math.random() * 2 ** 32) >>> 0;

/** FNV-1a of a stretch of text. */
export function hashOf(text: string, from: number, to: number, seed: number): number {
  let hash = seed | 0;
  for (let at = from; at < to; at++) hash = Math.imul(hash ^ text.charCodeAt(at), FNV_PRIME);
  return folded(hash);
}

/** The hash of two ids. */
export const hashOfPair = (first: number, second: number): number =>
  folded(Math.imul(folded(Math.imul(first, GOLDEN_PRIME)) ^ second, MURMUR_MULTIPLIER));
