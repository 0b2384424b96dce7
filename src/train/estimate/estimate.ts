import { LIMITS } from '../../ngram/format';
import { CODE, END, NUMBER, START, UNKNOWN } from '../../text/tokens';
import type { Meter } from '../../work/progress';
import { takeCensus, usageOf, type Census } from '../count/word-counts';
import type { Corpus } from '../tokenize/tokenized-corpus';
import { countNgrams, type Counts } from '../count/count-ngrams';
import type { Focus } from '../count/radix-counter';
import { Floors } from '../count/floors';
import type { Estimate } from './ngrams';
import { budgetOf, type TrainingOptions } from '../options/options';
import type { Selection } from '../tokenize/paragraphs';
import { rankNgrams } from './pruning-order';
import { RECIPES } from '../options/recipes';
import { smooth } from './counts-to-scores';
import { Spill } from '../memory/spill';
import { FULL_WEIGHT, streamOf } from '../count/id-stream';
import { MARKERS } from '../tokenize/tokenize-job';
import { chooseWords, type WordChoice } from '../count/choose-words';

export interface EstimateOptions extends Omit<TrainingOptions, 'sample' | 'seed' | 'lines' | 'comments' | 'tokenized'> {
  /** Keep every token and n-gram whatever the budget, and a tokenized corpus's case, as for an ARPA file. */
  readonly complete?: boolean;
  /** The most tokens to keep, in place of what the budget suggests. */
  readonly vocabulary?: number;
}

/** The n-grams that fit in memory, with room to prune them. */
const MOST_NGRAMS = 20e6;
/** Past this many tokens, 4- and 5-grams seen once are half of the work and of the file, and add almost nothing. */
const LONG_CORPUS = 500_000;
const LONG_ORDER = 4;
/** A word costs about five bytes, and the vocabulary may take nearly half of the budget. */
const BUDGET_PER_WORD = 11;
const ROOM_FOR_MARKERS = 10;
/** Counting's share of an estimate's time. */
const COUNTING_SHARE = 0.7;

export const vocabularyFor = (budget: number): number =>
  Math.min(Math.floor(budget / BUDGET_PER_WORD), LIMITS.tokens - ROOM_FOR_MARKERS);

function weigher({ weights = [] }: EstimateOptions): (part: number) => number {
  const heaviest = weights.reduce((most, weight) => Math.max(most, weight), 0);
  const units = weights.map((weight) => Math.max(1, Math.round((FULL_WEIGHT * weight) / heaviest)));
  return (part) => units[part] ?? FULL_WEIGHT;
}

/** Counts the words of the selected paragraphs. */
export const censusOf = (corpus: Corpus, selection: Selection, options: EstimateOptions): Census =>
  takeCensus(corpus.spellings, usageOf(corpus, selection, weigher(options)), !(options.complete && corpus.tokenized));

/** What `estimateTwin` needs to repeat an estimate. */
export interface Basis {
  readonly corpus: Corpus;
  readonly options: EstimateOptions;
  readonly choice: WordChoice;
  readonly floors: Counts['floors'];
  readonly spectra: Counts['spectra'];
}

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
): Promise<(Estimate & { basis: Basis }) | undefined> {
  const recipe = RECIPES[options.recipe];
  const { order = recipe.order, minCount = recipe.minCount, complete } = options;
  const budget = budgetOf(options);
  const size = complete ? LIMITS.tokens : (options.vocabulary ?? vocabularyFor(budget));
  const choice = chooseWords(census, recipe, { minCount, size });
  if (choice.words.tokens.length === MARKERS.length) return undefined;
  const most = complete ? MOST_NGRAMS : Math.max(MOST_NGRAMS, budget);
  // In a corpus this large the n-grams seen once would be dropped anyway, and they are most of the work.
  const length = complete ? 0 : census.occurrences.reduce((sum, count) => sum + count);
  const floor = Math.max(minCount, length > most ? 2 : 1);
  const longFloor = Math.max(floor, length > LONG_CORPUS ? 2 : 1);
  const floors = new Floors(
    Array.from({ length: order + 1 }, (_, index) => (index >= LONG_ORDER ? longFloor : index > 1 ? floor : 0)),
    most,
  );
  const plan = { corpus, options, choice };
  return withCounts(plan, selection, floors, undefined, meter, (counts) => {
    if (complete && counts.floors.some((raised) => raised > floor)) {
      throw new Error(`an ARPA file of over ${most / 1e6} million n-grams is too large; raise the minimum count`);
    }
    return { ...estimateFrom(counts, plan), basis: { ...plan, floors: counts.floors, spectra: counts.spectra } };
  });
}

/**
 * What an estimate would be on a slightly smaller selection, good only after these contexts. It takes over the
 * original's tokens, floors and discounts, and so need not count anything else.
 */
export function estimateTwin(
  original: Basis,
  selection: Selection,
  contexts: readonly (readonly number[])[],
  meter: Meter,
): Promise<Estimate> {
  const { floors, spectra } = original;
  return withCounts(original, selection, new Floors(floors, Infinity), focusOn(contexts), meter, (counts) =>
    estimateFrom({ ...counts, spectra }, original),
  );
}

/** The contexts, with every part of each. */
function focusOn(contexts: readonly (readonly number[])[]): Focus {
  const root: Focus = new Map();
  for (const context of contexts) {
    for (let from = 0; from < context.length; from++) {
      context.slice(from).reduce((focus, id) => focus.get(id) ?? focus.set(id, new Map()).get(id)!, root);
    }
  }
  return root;
}

type CountingPlan = Pick<Basis, 'corpus' | 'options' | 'choice'>;

/** Counts the n-grams, and keeps them for as long as `use` runs. */
async function withCounts<T>(
  { corpus, options, choice }: CountingPlan,
  selection: Selection,
  floors: Floors,
  focus: Focus | undefined,
  meter: Meter,
  use: (counts: Counts) => T,
): Promise<T> {
  const { tokens } = choice.words;
  const settings = {
    order: floors.values.length - 1,
    vocabularySize: tokens.length,
    continuations: RECIPES[options.recipe].smoothing.continuations,
    start: tokens.indexOf(START),
    end: tokens.indexOf(END),
    unknown: options.complete ? -1 : tokens.indexOf(UNKNOWN),
    focus,
  };
  const spill = new Spill();
  try {
    const stream = streamOf(corpus, selection, weigher(options), choice, spill);
    return use(await countNgrams(stream, settings, floors, spill, (share) => meter(COUNTING_SHARE * share)));
  } finally {
    spill.close();
  }
}

function estimateFrom(counts: Counts, { corpus, options, choice: { words, skipped } }: CountingPlan): Estimate {
  const { smoothing, wordsOnly, rarest, successors, keepsPercentile } = RECIPES[options.recipe];
  const { normalized } = smoothing;
  const smoothed = smooth(counts, smoothing, words.tokens.indexOf(START));
  return {
    traits: {
      recipe: options.recipe,
      normalized,
      sentences: corpus.tokenized || !!wordsOnly,
      skipped: wordsOnly ? [NUMBER, CODE, ...skipped] : [],
      skipsUnknown: !!rarest,
    },
    words,
    layers: smoothed.layers,
    ranks: rankNgrams(smoothed, words.tokens, normalized, {
      successors,
      share: keepsPercentile ? options.keep / 100 : undefined,
    }),
  };
}
