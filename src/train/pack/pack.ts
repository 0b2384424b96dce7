import { ZLIB } from '../../disk/zlib';
import { dataOf, encodeModel, type LinkedModel } from '../../ngram/encode';
import { LIMITS } from '../../ngram/format';
import { PackedModel } from '../../ngram/packed';
import { vocabularyOf } from '../../ngram/vocabulary-sections';
import type { Estimate } from '../estimate/ngrams';
import { prune, sizesByRank } from './prune';
import { COARSE, FINE, quantizeLayers, type Steps } from './quantize';
import { RANKS } from '../estimate/pruning-order';

export interface Packed {
  /** The model file. */
  readonly bytes: Uint8Array;
  readonly ngrams: number;
  readonly cut: Cut;
}

/** How an estimate was made to fit. */
export interface Cut {
  /** The least rank that is kept. */
  readonly least: number;
  readonly steps: Steps;
}

const quantized = (estimate: Estimate, { least, steps }: Cut): LinkedModel => ({
  traits: estimate.traits,
  vocabulary: vocabularyOf(estimate.words),
  layers: quantizeLayers(prune(estimate, least), steps),
});

export const fileOf = (estimate: Estimate, cut: Cut): Uint8Array => encodeModel(quantized(estimate, cut), ZLIB);

/** A model that never becomes a file. */
export const modelOf = (estimate: Estimate, cut: Cut): PackedModel => new PackedModel(dataOf(quantized(estimate, cut)));

/** First guesses, which each attempt corrects. */
const BYTES_PER_NGRAM = 2.03;
const BYTES_PER_TOKEN = 3;
/** A model that would fit even at this cost is quantised as finely as the format allows. */
const FINE_BYTES_PER_NGRAM = 3;
const ATTEMPTS = 4;
const USUAL_FULLNESS = 0.92;

/** Prunes and quantises an estimate until its file takes at most `budget` bytes, and if it can, that `fullness` of them. */
export function pack(estimate: Estimate, budget: number, fullness = USUAL_FULLNESS): Packed {
  const sizes = sizesByRank(estimate);
  const steps = sizes[1] * FINE_BYTES_PER_NGRAM < budget ? FINE : COARSE;
  const [fewest, all] = [sizes[RANKS - 1], Math.min(sizes[1], LIMITS.ngrams)];
  const fixed = Math.min(BYTES_PER_TOKEN * fewest, budget / 2);
  let best: Packed | undefined;
  for (let attempt = 1, wanted = (budget - fixed) / BYTES_PER_NGRAM; ; attempt++) {
    const most = Math.max(fewest, Math.min(wanted, all));
    const least = sizes.findIndex((size, rank) => rank > 0 && size <= most);
    const ngrams = sizes[least];
    if (ngrams === best?.ngrams) return best;
    const bytes = fileOf(estimate, { least, steps });
    if (bytes.length <= budget && ngrams > (best?.ngrams ?? 0)) best = { bytes, ngrams, cut: { least, steps } };
    if (best && (best.ngrams === all || best.bytes.length >= fullness * budget || attempt >= ATTEMPTS)) return best;
    if (!best && ngrams === fewest)
      throw new Error(`the size budget is too small: the words alone take ${bytes.length} bytes`);
    // Aim a little lower each time, so that the search ends.
    wanted =
      ((ngrams * (budget - fixed)) / Math.max(bytes.length - fixed, 1)) * (1 - (1 - fullness) / 3) ** (attempt ** 2);
  }
}
