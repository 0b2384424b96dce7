import { readFile } from 'node:fs/promises';
import { installedPath } from '../install';
import { decodeNetwork } from '../model/network/decode';
import { Network } from '../model/network/network';
import type { Bundle } from '../predict/shelf';
import type { Language } from '../text/language';
import { loadModel } from './model-file';
import { ZLIB } from './zlib';

export const bundledModelPath = (language: Language): string => installedPath('models', `${language}.fwm`);

/** The models that ship with Foreword, read on this thread. One that cannot be read ends the run. */
export const installedBundle: Bundle = {
  model: (language) => loadModel(bundledModelPath(language)),
  async network(language) {
    if (language !== 'en') return undefined;
    const paths = [installedPath('models', 'en.fwn'), installedPath('dist', 'inference.wasm')];
    const [weights, kernels] = await Promise.all(paths.map((path) => readFile(path)));
    return new Network(decodeNetwork(weights, kernels, ZLIB));
  },
  failed(error) {
    throw error;
  },
};
