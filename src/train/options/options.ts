import { HIGHEST_ORDER, LIMITS } from '../../ngram/format';
import { type OptionSpec, withDefaults } from './option-spec';

export const RECIPE_NAMES = [
  'kneser-ney',
  'stupid-backoff',
  'lookup',
  'katz',
  'interpolated',
  'content-words',
] as const;
export type RecipeName = (typeof RECIPE_NAMES)[number];

export interface TrainingOptions {
  readonly recipe: RecipeName;
  readonly order?: number;
  readonly maxSize: number;
  readonly minCount?: number;
  readonly sample: number;
  readonly seed: number;
  readonly weights?: readonly number[];
  readonly keep: number;
  readonly lines: 'auto' | 'wrapped' | 'items';
  readonly comments: boolean;
  readonly tokenized: boolean;
}

/** Every training option, for the command line and the editor alike. */
export const TRAINING_OPTIONS = {
  order: {
    title: 'Order',
    description: `the longest n-grams, in tokens; ${HIGHEST_ORDER} unless the recipe has its own`,
    ...{ kind: 'integer', unit: 'n', min: 1, max: HIGHEST_ORDER },
  },
  maxSize: {
    title: 'Size budget',
    description: 'the most that the model file may take, in MB',
    ...{ kind: 'number', unit: 'mb', min: 0.001, max: LIMITS.fileBytes / 2e6, default: 16 },
  },
  minCount: {
    title: 'Minimum count',
    description: 'leave out words and phrases seen fewer times than this; 1 unless the recipe has its own',
    ...{ kind: 'integer', unit: 'n', min: 1, max: 1e6 },
  },
  sample: {
    title: 'Sample',
    description: 'the percentage of paragraphs to learn, chosen at random',
    ...{ kind: 'number', unit: 'percent', min: 0.001, max: 100, default: 100 },
  },
  seed: {
    title: 'Seed',
    description: 'decides which paragraphs are sampled and held out',
    ...{ kind: 'integer', unit: 'n', min: 0, max: 2 ** 32 - 1, default: 1 },
  },
  weights: {
    title: 'Weights',
    description: 'how much each file or folder counts, in their order, such as 3,1',
    ...{ kind: 'numbers', unit: 'list', min: 0.01, max: 100 },
  },
  lines: {
    title: 'Line ends',
    description: 'whether plain text is hard-wrapped or has one item a line; auto decides for each file',
    ...{ kind: 'choice', choices: ['auto', 'wrapped', 'items'], default: 'auto' },
  },
  comments: {
    title: 'Code comments',
    description: 'also learn the comments of the source files in folders',
    ...{ kind: 'flag', default: false },
  },
  tokenized: {
    title: 'Already tokenized',
    description: 'read a sentence a line, split at spaces, with no filters and no holdout',
    ...{ kind: 'flag', default: false },
  },
  recipe: {
    title: 'Recipe',
    description: 'the method of estimation',
    ...{ kind: 'choice', choices: RECIPE_NAMES, default: 'kneser-ney' },
  },
  keep: {
    title: 'Top percentile',
    description: 'for the interpolated recipe, the percentage of each order to keep, commonest first',
    ...{ kind: 'number', unit: 'percent', min: 0.001, max: 100, default: 10 },
  },
} as const satisfies Record<keyof TrainingOptions, OptionSpec>;

export const resolveOptions = (given: Partial<TrainingOptions> = {}): TrainingOptions =>
  withDefaults(TRAINING_OPTIONS, given);

/** What is wrong with weights for so many files and folders, if anything. */
export const faultOfWeights = (weights: readonly number[] | undefined, sources: number): string | undefined =>
  weights && weights.length !== sources
    ? `give one weight for each file or folder: ${sources}, not ${weights.length}`
    : undefined;

/** The most bytes that the model may take. */
export const budgetOf = ({ maxSize }: Pick<TrainingOptions, 'maxSize'>): number => maxSize * 1e6;
