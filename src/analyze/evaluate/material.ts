import type { Failure } from '../../corpus/failure';
import { findCorpus } from '../../disk/find-corpus';
import {
  type Corpus,
  EVERYTHING,
  holdOut,
  sampleOf,
  type Selection,
  tokenizeCorpus,
  type TrainingOptions,
} from '../../train/for-analysis';
import type { Meter } from '../../work/progress';
import { noProse } from '../../corpus/no-prose';
import type { EvaluationRequest } from '../requests';
import { paragraphsOfCorpus, paragraphsOfDocument, wordCountOf, type Paragraph } from './test-text';

/** What to train on and what to test on, which have no paragraph in common. */
export interface Material {
  /** The caller closes it. */
  readonly corpus: Corpus;
  readonly training: Selection;
  readonly test: readonly Paragraph[];
  readonly testName: string;
  readonly failures: readonly Failure[];
}

export async function materialOf(
  { corpus: sources, test, rules }: EvaluationRequest,
  options: TrainingOptions,
  holdout: number,
  meter: Meter,
): Promise<Material> {
  // The test files are listed first, so that one inside a folder of the corpus is not also trained on.
  const tested = test && 'text' in test ? [test.path ?? []].flat() : (test ?? []);
  const found = await findCorpus([...tested, ...sources], { rules, comments: options.comments });
  const testFiles = found.files.filter(({ part }) => part < tested.length);
  const corpus = await tokenizeCorpus(found.files.slice(testFiles.length), options, meter);
  try {
    const failures = [...found.failures, ...corpus.failures];
    if (sources.length > 0 && corpus.files === 0) {
      const overlaps = tested.length > 0 && failures.length === 0;
      throw overlaps ? new Error('the corpus has no prose apart from the text to test on') : noProse(sources, failures);
    }
    const sample = sampleOf(options);
    if (!test) {
      const { heldOut, rest } = holdOut(sample, holdout / 100);
      const paragraphs = paragraphsOfCorpus(corpus, heldOut);
      if (wordCountOf(paragraphs) === 0) {
        throw new Error(`a ${holdout}% holdout of this corpus has no words; hold out more, or test on a separate text`);
      }
      return {
        corpus,
        training: rest,
        test: paragraphs,
        testName: `a ${holdout}% holdout, seed ${options.seed}`,
        failures,
      };
    }
    const separate = await tokenizeCorpus('text' in test ? [] : testFiles, options);
    const paragraphs =
      'text' in test
        ? await paragraphsOfDocument(test)
        : paragraphsOfCorpus(separate, { ...EVERYTHING, seed: options.seed });
    separate.close();
    const names = 'text' in test ? [test.name] : test;
    if (wordCountOf(paragraphs) === 0) throw noProse(names, [...separate.failures, ...failures]);
    return {
      corpus,
      training: sample,
      test: paragraphs,
      testName: names.join(', '),
      failures: [...failures, ...separate.failures],
    };
  } catch (error) {
    corpus.close();
    throw error;
  }
}
