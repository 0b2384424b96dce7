import { installedBundle } from '../analyze/bundle';
import type { LiveDocument } from '../predict/document';
import { Predictor } from '../predict/predictor';
import { DEFAULT_PREFERENCES } from '../predict/suggestions';
import { loadModel } from '../train/model-file';
import type { PredictorOptions } from './predictor-options';

export async function createPredictor({ model, blend = [], adapt }: PredictorOptions): Promise<Predictor> {
  const predictor = new Predictor(
    adapt ? installedBundle : { ...installedBundle, network: () => Promise.resolve(undefined) },
  );
  predictor.preferences = { ...DEFAULT_PREFERENCES, adapt };
  const own = model === undefined ? blend : [model, ...blend];
  predictor.useModels(await Promise.all(own.map((path) => loadModel(path))), model !== undefined);
  return predictor;
}

/** What the editor would offer at the end of a document, once it has read all of it and loaded what it needs. */
export async function offerAtEnd(predictor: Predictor, document: LiveDocument, count: number) {
  const end = document.prose.length;
  while (document.catchUp());
  if (predictor.silenceAt(document, end) === 'loading') await predictor.settled();
  return { words: predictor.list(document, end, count).words, ghost: predictor.ghosts(document, end)[0] ?? '' };
}
