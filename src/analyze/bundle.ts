import { readFile } from 'node:fs/promises';
import { inflateRawSync } from 'node:zlib';
import { installedPath } from '../install';
import { decodeNetwork } from '../model/network/decode';
import { Network } from '../model/network/network';
import type { Inflate } from '../model/sections';
import type { Bundle } from '../predict/predictor';
import type { Language } from '../text/language';
import { loadModel } from '../train/model-file';

export const bundledModelPath = (language: Language): string => installedPath('models', `${language}.fwm`);

/** A single prediction must wait for the whole network, and Node inflates it three times as fast as fflate. */
const inflate: Inflate = (block, out) =>
  inflateRawSync(block, { chunkSize: Math.max(64, out.length), maxOutputLength: out.length }).copy(out);

/** The models that ship with Foreword, read on this thread. One that cannot be read ends the run. */
export const installedBundle: Bundle = {
  model: (language) => loadModel(bundledModelPath(language)),
  async network(language) {
    if (language !== 'en') return undefined;
    const paths = [installedPath('models', 'en.fwn'), installedPath('dist', 'inference.wasm')];
    const [weights, kernels] = await Promise.all(paths.map((path) => readFile(path)));
    return new Network(decodeNetwork(weights, kernels, inflate));
  },
  failed(error) {
    throw error;
  },
};
