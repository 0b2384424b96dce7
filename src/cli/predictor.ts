import { readFile } from 'node:fs/promises';
import { installedPath } from '../install';
import { decodeNetwork } from '../model/network/decode';
import { Network } from '../model/network/network';
import type { LiveDocument } from '../predict/document';
import { type Bundle, Predictor } from '../predict/predictor';
import { DEFAULT_PREFERENCES } from '../predict/suggestions';
import { loadModel } from '../train/model-file';
import type { PredictorOptions } from './predictor-options';

/** The models that ship with Foreword, read on this thread. One that cannot be read ends the command. */
export const installedBundle: Bundle = {
  model: (language) => loadModel(installedPath('models', `${language}.fwm`)),
  async network(language) {
    if (language !== 'en') return undefined;
    const [weights, kernels] = await Promise.all([
      readFile(installedPath('models', 'en.fwn')),
      readFile(installedPath('dist', 'inference.wasm')),
    ]);
    return new Network(decodeNetwork(weights, kernels));
  },
  failed(error) {
    throw error;
  },
};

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
