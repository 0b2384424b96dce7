import { dataOf, encodeModel, type LinkedModel } from '../model/encode';
import { LIMITS } from '../model/format';
import { PackedModel } from '../model/packed';
import { vocabularyOf } from '../model/vocabulary-sections';
import type { Estimate } from './ngrams';
import { prune, sizesByRank } from './prune';
import { COARSE, FINE, quantizeLayers, type Steps } from './quantize';
import { RANKS } from './rank';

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

export const quantized = (estimate: Estimate, { least, steps }: Cut): LinkedModel => ({
  traits: estimate.traits,
  vocabulary: vocabularyOf(estimate.words),
  layers: quantizeLayers(prune(estimate, least), steps),
});

/** A model that never becomes a file. Without a cut it keeps all that its recipe does. */
export const modelOf = (estimate: Estimate, cut: Cut = { least: 1, steps: FINE }): PackedModel =>
  new PackedModel(dataOf(quantized(estimate, cut)));

/** A first guess at the cost of an n-gram, which each attempt corrects. */
const BYTES_PER_NGRAM = 2.15;
/** A model that would fit even at this cost is quantised as finely as the format allows. */
const FINE_BYTES_PER_NGRAM = 3;
/** A file that fills this much of its budget is not worth another attempt. */
const FULL_ENOUGH = 0.93;
const ATTEMPTS = 4;

/** Prunes and quantises an estimate until its file takes at most `budget` bytes. */
export function pack(estimate: Estimate, budget: number): Packed {
  const sizes = sizesByRank(estimate);
  const steps = sizes[1] * FINE_BYTES_PER_NGRAM < budget ? FINE : COARSE;
  const [fewest, all] = [sizes[RANKS - 1], Math.min(sizes[1], LIMITS.ngrams)];
  let best: Packed | undefined;
  for (let attempt = 1, wanted = budget / BYTES_PER_NGRAM; ; attempt++) {
    const most = Math.max(fewest, Math.min(wanted, all));
    const least = sizes.findIndex((size, rank) => rank > 0 && size <= most);
    const ngrams = sizes[least];
    if (ngrams === best?.ngrams) return best;
    const bytes = encodeModel(quantized(estimate, { least, steps }));
    if (bytes.length <= budget && ngrams > (best?.ngrams ?? 0)) best = { bytes, ngrams, cut: { least, steps } };
    if (best && (best.ngrams === all || best.bytes.length >= FULL_ENOUGH * budget || attempt >= ATTEMPTS)) return best;
    if (!best && ngrams === fewest)
      throw new Error(`the size budget is too small: the words alone take ${bytes.length} bytes`);
    // Aim a little lower each time, so that the search ends.
    wanted = ((ngrams * budget) / bytes.length) * 0.98 ** attempt;
  }
}
