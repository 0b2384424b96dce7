import { END, isWord } from '../../text/tokens';
import { LEAST_LEFTOVER, type Ngrams } from './ngrams';
import type { Smoothed } from './counts-to-scores';

/** What a recipe drops whatever the budget. */
export interface Cuts {
  /** How many successors each context keeps. */
  readonly successors?: number;
  /** The share of each order to keep. */
  readonly share?: number;
}

export const RANKS = 1 << 15;

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** The top bits of a float rise with its logarithm, 128 steps to a doubling. */
function rankOf(worth: number): number {
  float[0] = worth;
  return worth > 0 ? Math.max(1, floatBits[0] >>> 16) : 1;
}

/** Only words are offered. Knowing when a mark comes matters less: it only ends or continues a phrase. */
const INTEREST = { word: 1, mark: 0.1, end: 0.01 };
const interestIn = (token: string): number => INTEREST[isWord(token) ? 'word' : token === END ? 'end' : 'mark'];

/** Orders the n-grams for pruning. Unigrams are never pruned. */
export function rankNgrams(
  { layers, frequencies }: Smoothed,
  tokens: readonly string[],
  normalized: boolean,
  { successors, share }: Cuts = {},
): Uint16Array[] {
  const interests = Float32Array.from(tokens, interestIn);
  const ranks = layers.map((layer, depth) => {
    if (depth === 0) return new Uint16Array(layer.ids.length).fill(RANKS - 1);
    const own = normalized
      ? rankByEntropy(layer, layers[depth - 1].scores, frequencies[depth - 1], interests)
      : rankByFrequency(layer, frequencies[depth], frequencies[depth - 1]);
    if (successors) keepBestSuccessors(layer, frequencies[depth], interests, successors, own);
    if (share) keepCommonest(frequencies[depth], share, own);
    return own;
  });
  for (let depth = layers.length - 1; depth > 1; depth--) passDown(layers[depth], ranks[depth], ranks[depth - 1]);
  return ranks;
}

/** Stolcke (1998): the relative entropy between the model with and without each n-gram. */
function rankByEntropy(layer: Ngrams, lower: Float32Array, contextFrequencies: Float32Array, interests: Float32Array) {
  const { starts, ids, links, scores } = layer;
  const ranks = new Uint16Array(ids.length);
  for (let context = 0; context < contextFrequencies.length; context++) {
    const start = starts[context];
    const end = starts[context + 1];
    if (start === end) continue;
    let left = 1;
    let leftBelow = 1;
    for (let at = start; at < end; at++) {
      left -= scores[at];
      leftBelow -= lower[links[at]];
    }
    left = Math.max(left, LEAST_LEFTOVER);
    leftBelow = Math.max(leftBelow, LEAST_LEFTOVER);
    for (let at = start; at < end; at++) {
      const score = scores[at];
      const below = lower[links[at]];
      const backoff = (left + score) / (leftBelow + below);
      const loss = score * Math.log(score / (backoff * below)) + left * Math.log(left / (leftBelow * backoff));
      ranks[at] = rankOf(contextFrequencies[context] * loss * interests[ids[at]]);
    }
  }
  return ranks;
}

/** Of n-grams that are equally common, the one that is a larger share of its context is worth more. */
function rankByFrequency({ starts }: Ngrams, frequencies: Float32Array, contextFrequencies: Float32Array) {
  const ranks = new Uint16Array(frequencies.length);
  for (let context = 0, at = 0; context < contextFrequencies.length; context++) {
    for (; at < starts[context + 1]; at++)
      ranks[at] = rankOf(frequencies[at] + frequencies[at] / contextFrequencies[context]);
  }
  return ranks;
}

function keepBestSuccessors(
  { starts, ids, scores }: Ngrams,
  frequencies: Float32Array,
  interests: Float32Array,
  count: number,
  ranks: Uint16Array,
): void {
  for (let context = 0; context + 1 < starts.length; context++) {
    const [start, size] = [starts[context], starts[context + 1] - starts[context]];
    if (size <= count) continue;
    const places = Array.from({ length: size }, (_, index) => start + index);
    places.sort(
      (a, b) => interests[ids[b]] - interests[ids[a]] || frequencies[b] - frequencies[a] || scores[b] - scores[a],
    );
    for (const at of places.slice(count)) ranks[at] = 0;
  }
}

/** N-grams as common as the last one kept are kept too. */
function keepCommonest(frequencies: Float32Array, share: number, ranks: Uint16Array): void {
  const floor = frequencies.toSorted()[frequencies.length - Math.ceil(share * frequencies.length)];
  frequencies.forEach((frequency, at) => frequency < floor && (ranks[at] = 0));
}

/** An n-gram needs its prefix and its suffix, so they are worth at least as much as it is. */
function passDown({ starts, links }: Ngrams, ranks: Uint16Array, lower: Uint16Array): void {
  for (let context = 0, at = 0; context < lower.length; context++) {
    for (const end = starts[context + 1]; at < end; at++) {
      if (lower[context] < ranks[at]) lower[context] = ranks[at];
      if (lower[links[at]] < ranks[at]) lower[links[at]] = ranks[at];
    }
  }
}
