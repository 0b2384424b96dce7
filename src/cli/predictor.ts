import { bundledModelPath, installedBundle } from '../disk/bundle';
import { inflateModel } from '../ngram/decode';
import type { LiveDocument } from '../predict/document';
import { Predictor } from '../predict/predictor';
import { DEFAULT_PREFERENCES } from '../predict/suggestions';
import { loadModel } from '../disk/model-file';
import type { PredictorOptions } from './predictor-options';

/** For `typing`, models are inflated whole before the first key, as in the editor. One prediction needs only a few pages. */
export async function createPredictor(
  { model, blend = [], adapt }: PredictorOptions,
  use: 'once' | 'typing',
): Promise<Predictor> {
  const load = async (path: string) => {
    const loaded = await loadModel(path);
    if (use === 'typing') inflateModel(loaded.data);
    return loaded;
  };
  const predictor = new Predictor({
    ...installedBundle,
    model: (language) => load(bundledModelPath(language)),
    network: async (language) => (adapt ? installedBundle.network(language) : undefined),
  });
  predictor.preferences = { ...DEFAULT_PREFERENCES, adapt };
  const own = model === undefined ? blend : [model, ...blend];
  predictor.useModels(await Promise.all(own.map(load)), model !== undefined);
  return predictor;
}

/** What the editor would offer at the end of a document, once it has read all of it and loaded what it needs. */
export async function offerAtEnd(predictor: Predictor, document: LiveDocument, count: number) {
  const end = document.prose.length;
  while (document.catchUp());
  if (predictor.silenceAt(document, end) === 'loading') await predictor.settled();
  return { words: predictor.list(document, end, count).words, ghost: predictor.ghosts(document, end)[0] ?? '' };
}
