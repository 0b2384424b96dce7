import { stat } from 'node:fs/promises';
import type { Failure } from '../../corpus/failure';
import { ZLIB } from '../../disk/zlib';
import { decodeModel } from '../../ngram/decode';
import { PackedModel } from '../../ngram/packed';
import { RECIPE_NAMES, RecipeTrainer, resolveOptions, withDefaults } from '../../train/for-analysis';
import { bundledModelPath, loadModel } from '../../disk/model-file';
import type { ModelFile } from '../../engine/api';
import { createEngine } from '../../engine/node';
import { type Meter, type Listener, phases } from '../../work/progress';
import { EVALUATION_OPTIONS, type EvaluationRequest, type NamedModel } from '../requests';
import { backoffGuesser, typingGuesser, type Guesser } from './guessers';
import { materialOf } from './material';
import { accuraciesOf, measure, type Measures } from './measure';
import { prunedFurther, type PruningStep } from './pruning';
import { spotCheck, type SpotSentence } from './spot-check';
import { testTextOf, thinned, wordCountOf } from './test-text';

export interface Result extends Measures {
  readonly name: string;
  /** Whether it was trained here, read from a file, or is the editor's whole predictor. */
  readonly kind: 'recipe' | 'model' | 'ranked';
  /** These are missing for the whole predictor, and the time for a model that was not trained here. */
  readonly ngrams?: number;
  readonly bytes?: number;
  readonly trainingSeconds?: number;
  /** The best three words for each sentence of the spot check. */
  readonly guesses: readonly (readonly string[])[];
}

export interface Evaluation {
  /** The files and folders that were trained on, or held out of. */
  readonly corpus: readonly string[];
  readonly testName: string;
  readonly testWords: number;
  /** None if no recipe was trained. */
  readonly trainingWords: number;
  readonly results: readonly Result[];
  /** The recipes that left nothing to learn. */
  readonly empty: readonly string[];
  /** The first recipe's model, and then smaller and smaller ones. */
  readonly pruning: readonly PruningStep[];
  readonly spots: readonly SpotSentence[];
  readonly failures: readonly Failure[];
}

const WORK = { reading: 1, training: 2, testing: 1, pruning: 3, typing: 4 };
const RANKED_SHARE = 0.1;
const RANKED_NAME = 'Foreword, blended and ranked';

/** Trains each recipe and tests everything on the same words. It keeps this thread busy. */
export async function evaluationOf(request: EvaluationRequest, listener: Listener = () => {}): Promise<Evaluation> {
  const options = resolveOptions(request);
  const { words: limit, holdout } = withDefaults<{ words: number; holdout: number }>(EVALUATION_OPTIONS, request);
  const { models = [], bundled = true } = request;
  const recipes = request.corpus.length > 0 ? [...new Set(request.recipes ?? RECIPE_NAMES)] : [];
  if (request.corpus.length === 0 && !request.test)
    throw new Error('give a corpus to train on, a text to test on, or both');
  if (recipes.length + models.length === 0 && !bundled) throw new Error('there is no recipe or model to measure');
  const own = await Promise.all(models.map(({ path }) => loadModel(path)));
  const begin = phases(listener, WORK, {
    training: recipes.length,
    testing: recipes.length + models.length + Number(bundled),
    pruning: Math.min(recipes.length, 1),
    typing: Number(bundled),
  });
  const material = await materialOf(request, options, holdout, begin('reading'));
  const { corpus, training, testName, failures } = material;
  try {
    const test = testTextOf(material.test, limit);
    const { spots, guessesOf } = spotCheck(test.paragraphs);
    const testOf = async (newGuesser: () => Guesser, meter: Meter, text = test) => ({
      ...(await measure(newGuesser(), text, meter)),
      guesses: await guessesOf(newGuesser()),
    });
    const results: Result[] = [];
    async function testFile({ name, path }: NamedModel, model: PackedModel): Promise<void> {
      const tested = await testOf(() => backoffGuesser(model), begin('testing', { subject: name }));
      results.push({ name, kind: 'model', ngrams: model.ngrams, bytes: (await stat(path)).size, ...tested });
    }

    const trainer = new RecipeTrainer(corpus, training, options);
    const empty: string[] = [];
    const pruning: PruningStep[] = [];
    const blended = models.map(({ path }): ModelFile => ({ location: path }));
    for (const recipe of recipes) {
      const began = performance.now();
      const packed = await trainer.train(recipe, begin('training', { subject: recipe }));
      if (!packed) {
        empty.push(recipe);
        continue;
      }
      const size = { ngrams: packed.ngrams, bytes: packed.bytes.length };
      const trainingSeconds = (performance.now() - began) / 1000;
      const model = new PackedModel(decodeModel(packed.bytes, ZLIB));
      const tested = await testOf(() => backoffGuesser(model), begin('testing', { subject: recipe }));
      results.push({ name: recipe, kind: 'recipe', ...size, trainingSeconds, ...tested });
      if (pruning.length > 0) continue;
      blended.push({ location: recipe, bytes: packed.bytes });
      pruning.push({ ...size, ...accuraciesOf(tested) });
      pruning.push(...(await prunedFurther(packed, test, begin('pruning', { subject: recipe }))));
    }
    for (const [index, file] of models.entries()) await testFile(file, own[index]);

    if (bundled) {
      const { language, paragraphs } = test;
      const engine = await createEngine({ models: blended, language, large: request.large });
      if (language) {
        const path = bundledModelPath(language);
        await testFile({ name: `bundled (${language})`, path }, await loadModel(path));
        // The first question loads the models, which is no part of a key's time.
        await engine.predict('');
      }
      const text = { ...test, paragraphs: thinned(paragraphs, RANKED_SHARE * limit) };
      const tested = await testOf(() => typingGuesser(engine), begin('typing', { subject: 'into Foreword' }), text);
      results.push({ name: RANKED_NAME, kind: 'ranked', ...tested });
    }
    if (results.length === 0) throw new Error('the recipes and the minimum count leave no words to learn');
    return {
      corpus: recipes.length > 0 || !request.test ? request.corpus : [],
      testName,
      testWords: wordCountOf(test.paragraphs),
      trainingWords: pruning.length > 0 ? trainer.words : 0,
      results,
      empty,
      pruning,
      spots,
      failures,
    };
  } finally {
    corpus.close();
  }
}
