import type { RecipeName } from './options';
import {
  fixedInterpolation,
  goodTuring,
  kneserNey,
  points,
  relativeFrequency,
  type Smoothing,
} from '../estimate/smoothing-methods';

export interface Recipe {
  readonly order: number;
  readonly minCount: number;
  readonly smoothing: Smoothing;
  /** Sentences without punctuation, numbers or code, in place of whole paragraphs. */
  readonly wordsOnly?: boolean;
  readonly dropsStopWords?: boolean;
  readonly dropsOneLetterWords?: boolean;
  /** Words that make up less of the text than this are taken out of it. */
  readonly rarest?: number;
  /** How many successors each context keeps. */
  readonly successors?: number;
  /** Whether the `keep` option applies. */
  readonly keepsPercentile?: boolean;
}

/** So small that no word of a shorter context outranks one of a longer. */
const STRICT_BACKOFF = 1e-9;

export const RECIPES: Readonly<Record<RecipeName, Recipe>> = {
  'kneser-ney': { order: 5, minCount: 1, smoothing: kneserNey },
  'stupid-backoff': { order: 4, minCount: 2, smoothing: relativeFrequency(0.4), wordsOnly: true },
  lookup: { order: 4, minCount: 1, smoothing: points, wordsOnly: true, successors: 5 },
  katz: { order: 3, minCount: 1, smoothing: goodTuring, wordsOnly: true },
  interpolated: {
    order: 3,
    minCount: 1,
    smoothing: fixedInterpolation(0.02),
    wordsOnly: true,
    dropsStopWords: true,
    dropsOneLetterWords: true,
    keepsPercentile: true,
  },
  'content-words': {
    order: 3,
    minCount: 1,
    smoothing: relativeFrequency(STRICT_BACKOFF),
    wordsOnly: true,
    dropsStopWords: true,
    rarest: 1e-5,
  },
};
