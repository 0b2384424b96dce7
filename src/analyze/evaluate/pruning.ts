import { ZLIB } from '../../disk/zlib';
import { openModel } from '../../ngram/decode';
import { PackedModel } from '../../ngram/packed';
import type { TrainedRecipe } from '../../train/for-analysis';
import type { Meter } from '../../work/progress';
import { backoffGuesser } from './guessers';
import { accuraciesOf, measure, type Accuracies } from './measure';
import type { TestText } from './test-text';

export interface PruningStep extends Accuracies {
  readonly ngrams: number;
  readonly bytes: number;
}

const STEPS = 5;
/** Each step keeps this share of the last one's n-grams. Single words are never pruned. */
const KEPT = 1 / 4;

/** Smaller and smaller files from one estimate, each measured on the same text. */
export async function prunedFurther(trained: TrainedRecipe, test: TestText, meter: Meter): Promise<PruningStep[]> {
  const steps: PruningStep[] = [];
  for (let step = 1; step <= STEPS; step++) {
    const { ngrams, bytes: file } = trained.prunedTo(KEPT ** step);
    if (ngrams === (steps.at(-1) ?? trained).ngrams) continue;
    const guesser = backoffGuesser(new PackedModel(openModel(file, ZLIB)));
    const measures = await measure(guesser, test, (share) => meter((step - 1 + share) / STEPS), 0);
    steps.push({ ngrams, bytes: file.length, ...accuraciesOf(measures) });
  }
  return steps;
}
