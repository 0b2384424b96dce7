import { LIMITS } from '../model/format';
import { CODE, END, NUMBER, START, UNKNOWN } from '../text/tokens';
import { takeCensus, usageOf, type Census } from './census';
import type { Corpus, Meter } from './corpus';
import { countNgrams } from './count';
import type { Estimate } from './ngrams';
import type { TrainingOptions } from './options';
import type { Selection } from './paragraphs';
import { rankNgrams } from './rank';
import { RECIPES } from './recipes';
import { smooth } from './smooth';
import { Spill } from './spill';
import { FULL_WEIGHT, streamOf } from './stream';
import { MARKERS } from './tokenize';
import { chooseWords } from './words';

export interface EstimateOptions extends Omit<TrainingOptions, 'sample' | 'seed' | 'lines' | 'tokenized'> {
  /** Keep every token and n-gram whatever the budget, and a tokenized corpus's case, as for an ARPA file. */
  readonly complete?: boolean;
  /** The most tokens to keep, in place of what the budget suggests. */
  readonly vocabulary?: number;
}

/** The n-grams that fit in memory, with room to prune them. */
const MOST_NGRAMS = 20e6;

/** A word costs about five bytes, and the vocabulary may take a quarter of the budget. */
export const vocabularyFor = (budget: number): number => Math.min(Math.floor(budget / 20), LIMITS.tokens - 10);

function weigher({ weights = [] }: EstimateOptions): (part: number) => number {
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight), 0);
  const units = weights.map((weight) => Math.max(1, Math.round((FULL_WEIGHT * weight) / heaviest)));
  return (part) => units[part] ?? FULL_WEIGHT;
}

/** Counts the words of the selected paragraphs. */
export const censusOf = (corpus: Corpus, selection: Selection, options: EstimateOptions): Census =>
  takeCensus(corpus.spellings, usageOf(corpus, selection, weigher(options)), !(options.complete && corpus.tokenized));

/**
 * Counts, smooths and ranks the n-grams of the selected paragraphs, if the recipe leaves any. `pack` then makes models of
 * any size up to `maxSize` from the one estimate.
 */
export async function estimate(
  corpus: Corpus,
  selection: Selection,
  options: EstimateOptions,
  meter: Meter = () => {},
  census = censusOf(corpus, selection, options),
): Promise<Estimate | undefined> {
  const recipe = RECIPES[options.recipe];
  const { smoothing } = recipe;
  const { order = recipe.order, minCount = recipe.minCount, complete } = options;
  const budget = options.maxSize * 1e6;
  const size = complete ? LIMITS.tokens : (options.vocabulary ?? vocabularyFor(budget));
  const choice = chooseWords(census, recipe, { minCount, size });
  const { tokens } = choice.words;
  const [start, end, unknown] = [START, END, UNKNOWN].map((token) => tokens.indexOf(token));
  const settings = {
    ...{ order, vocabularySize: tokens.length, continuations: smoothing.continuations, start, end },
    unknown: complete ? -1 : unknown,
  };
  const most = complete ? MOST_NGRAMS : Math.max(MOST_NGRAMS, budget);
  const [streamSpill, rowSpill] = [new Spill(), new Spill()];
  try {
    const stream = streamOf(corpus, selection, weigher(options), choice, streamSpill);
    if (stream.occurrences[start] === 0 || tokens.length === MARKERS.length) return undefined;
    const counts = await countNgrams(stream, settings, { minCount, most }, rowSpill, (share) => meter(0.7 * share));
    streamSpill.close();
    if (complete && counts.floors.some((floor) => floor > minCount)) {
      throw new Error(`an ARPA file of over ${most / 1e6} million n-grams is too large; raise the minimum count`);
    }
    const smoothed = smooth(counts, smoothing, start);
    meter(0.85);
    const cuts = { successors: recipe.successors, share: recipe.keepsPercentile ? options.keep / 100 : undefined };
    return {
      traits: {
        recipe: options.recipe,
        normalized: smoothing.normalized,
        sentences: corpus.tokenized || !!recipe.wordsOnly,
        skipped: recipe.wordsOnly ? [NUMBER, CODE, ...choice.skipped] : [],
        skipsUnknown: !!recipe.rarest,
      },
      words: choice.words,
      layers: smoothed.layers,
      ranks: rankNgrams(smoothed, tokens, smoothing.normalized, cuts),
    };
  } finally {
    streamSpill.close();
    rowSpill.close();
  }
}
