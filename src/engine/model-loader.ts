import { type Language, modelFileOf, networkFileOf, packOf } from '../languages/packs';
import { decodeNetwork } from '../neural/lstm/decode';
import { Network } from '../neural/lstm/network';
import { lstmScorer } from '../neural/lstm/scorer';
import type { Scorer } from '../neural/scorer';
import { openModel } from '../ngram/decode';
import { PackedModel } from '../ngram/packed';
import { inflatePage } from '../ngram/pages';
import type { BundleLoader } from '../predict/models/bundled';
import type { ModelFile } from './api';
import type { Runtime, Usage } from './runtime';

const KERNELS = 'dist/inference.wasm';

const naming = (path: string) => (cause: Error) => Promise.reject(new Error(`${path}: ${cause.message}`, { cause }));

/** Turns files into models: the bundled ones, and the writer's own. */
export class ModelLoader implements BundleLoader {
  constructor(
    private readonly runtime: Runtime,
    private readonly usage: Usage = {},
    private readonly pause: () => Promise<void> = () => Promise.resolve(),
  ) {}

  model(language: Language): Promise<PackedModel> {
    const path = modelFileOf(language);
    return this.runtime
      .readInstalled(path)
      .then((bytes) => this.decode(bytes, this.usage.lazy))
      .catch(naming(path));
  }

  async scorer(language: Language): Promise<Scorer | undefined> {
    if (!packOf(language)?.hasNetwork) return undefined;
    const { runtime } = this;
    const path = networkFileOf(language);
    const kernels = await runtime.readInstalled(KERNELS).catch(naming(KERNELS));
    return runtime
      .readInstalled(path)
      .then((bytes) => lstmScorer(new Network(decodeNetwork(bytes, kernels, runtime.codec))))
      .catch(naming(path));
  }

  failed(error: unknown): void {
    if (!this.usage.failed) throw error;
    this.usage.failed(error as Error);
  }

  async own({ location, bytes }: ModelFile, lazy = this.usage.lazy): Promise<PackedModel> {
    return this.decode(bytes ?? (await this.runtime.readModel(location)), lazy);
  }

  private async decode(bytes: Uint8Array, lazy = false): Promise<PackedModel> {
    const data = openModel(bytes, this.runtime.codec);
    for (const layer of lazy ? [] : data.layers) {
      for (const page of layer.deflated.keys()) await this.pause().then(() => inflatePage(layer, page));
    }
    return new PackedModel(data);
  }
}
