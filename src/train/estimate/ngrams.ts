import type { Traits } from '../../ngram/data';
import type { Words } from '../../ngram/vocabulary-sections';

/** The n-grams of one order, laid out as in `LinkedLayer`, with scores and weights as plain factors. */
export interface Ngrams {
  readonly starts: Uint32Array;
  readonly backoffs: Float32Array;
  readonly ids: Uint32Array;
  readonly links: Uint32Array;
  readonly scores: Float32Array;
}

/** A model before it is pruned and quantised. With each n-gram it has its prefix and its suffix. */
export interface Estimate {
  readonly traits: Traits;
  readonly words: Words;
  readonly layers: readonly Ngrams[];
  /** For each n-gram, how much it is worth keeping: 0 for not at all, and never more than its prefix or suffix. */
  readonly ranks: readonly Uint16Array[];
}

export const newNgrams = (contexts: number, size: number): Ngrams => ({
  starts: new Uint32Array(contexts + 1),
  backoffs: new Float32Array(contexts).fill(1),
  ids: new Uint32Array(size),
  links: new Uint32Array(size),
  scores: new Float32Array(size),
});

/** The least probability that a context leaves for unseen tokens, below which rounding errors would decide. */
export const LEAST_LEFTOVER = 1e-6;

/** Sets each context's backoff weight so that its probabilities sum to one. */
export function normalizeNgrams(layers: readonly Ngrams[]): void {
  for (let depth = 1; depth < layers.length; depth++) normalizeLayer(layers[depth], layers[depth - 1].scores);
}

/** The same for one layer. N-grams that do not count are treated as missing. */
export function normalizeLayer(
  { starts, backoffs, links, scores }: Ngrams,
  lower: Float32Array,
  counts?: (at: number) => boolean,
): void {
  for (let context = 0, at = 0; context < backoffs.length; context++) {
    let left = 1;
    let leftBelow = 1;
    for (const end = starts[context + 1]; at < end; at++) {
      if (counts && !counts(at)) continue;
      left -= scores[at];
      leftBelow -= lower[links[at]];
    }
    backoffs[context] = Math.max(left, LEAST_LEFTOVER) / Math.max(leftBelow, LEAST_LEFTOVER);
  }
}
