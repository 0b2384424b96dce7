import { readFile } from 'node:fs/promises';
import { installedPath } from '../install';
import { decodeNetwork } from '../neural/lstm/decode';
import { Network } from '../neural/lstm/network';
import type { Bundle } from '../predict/shelf';
import { type Language, modelFileOf, networkFileOf, packOf } from '../languages/packs';
import { loadModel } from './model-file';
import { ZLIB } from './zlib';

export const bundledModelPath = (language: Language): string => installedPath(modelFileOf(language));

/** The models that ship with Foreword, read on this thread. One that cannot be read ends the run. */
export const installedBundle: Bundle = {
  model: (language) => loadModel(bundledModelPath(language)),
  async network(language) {
    if (!packOf(language)?.hasNetwork) return undefined;
    const paths = [installedPath(networkFileOf(language)), installedPath('dist', 'inference.wasm')];
    const [weights, kernels] = await Promise.all(paths.map((path) => readFile(path)));
    return new Network(decodeNetwork(weights, kernels, ZLIB));
  },
  failed(error) {
    throw error;
  },
};
