import type { Syntax } from '../text/prose/view';
import type { SourceSyntax } from '../text/source/languages';
import type { OptionSpec, RecipeName, TrainingOptions } from '../train/for-analysis';
import type { Rules } from '../workspace/rules';

export interface StatsRequest extends Partial<Pick<TrainingOptions, 'sample' | 'seed' | 'lines' | 'comments'>> {
  /** Files and folders; `-` is standard input. */
  readonly corpus: readonly string[];
  /** What to leave out of those folders, besides what their own ignore files and settings do. */
  readonly rules?: Rules;
}

export interface Named {
  readonly name: string;
}

/** Text that is in memory, such as an editor's. */
export interface TextInMemory extends Named {
  readonly text: string;
  readonly syntax: Syntax | SourceSyntax;
  /** Where it is saved, so that a corpus that holds it can leave it out. */
  readonly path?: string;
}

export interface NamedModel extends Named {
  readonly path: string;
}

export const EVALUATION_OPTIONS = {
  holdout: {
    title: 'Holdout',
    description: 'the percentage of paragraphs to test on, when there is no separate text',
    ...{ kind: 'number', unit: 'percent', min: 0.001, max: 50, default: 2 },
  },
  words: {
    title: 'Words to test',
    description: 'the most words to predict; the ranked predictor is slower, and gets a tenth of this',
    ...{ kind: 'integer', unit: 'n', min: 100, max: 1e6, default: 100_000 },
  },
} as const satisfies Record<string, OptionSpec>;

export interface EvaluationRequest extends Partial<Omit<TrainingOptions, 'recipe' | 'weights' | 'tokenized'>> {
  /** What the recipes are trained on. With none, only finished models are measured. */
  readonly corpus: readonly string[];
  /** Files and folders, or a document, to test on in place of a holdout. */
  readonly test?: readonly string[] | TextInMemory;
  readonly rules?: StatsRequest['rules'];
  readonly holdout?: number;
  readonly words?: number;
  /** All of them unless given. The first is also pruned step by step, and blended with the bundled model. */
  readonly recipes?: readonly RecipeName[];
  readonly models?: readonly NamedModel[];
  /** Whether to measure the bundled model too, alone and as the editor blends and ranks it. It is unless told. */
  readonly bundled?: boolean;
  /** The file of a large model for that ranked predictor. */
  readonly large?: string;
}
