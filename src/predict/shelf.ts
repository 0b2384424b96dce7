import type { Model } from '../ngram/model';
import type { Network } from '../neural/lstm/network';
import type { Language } from '../languages/packs';
import { searchIndexOf } from './models/search-index';

/** Where the bundled models come from. */
export interface Bundle {
  model(language: Language): Promise<Model>;
  /** Undefined for a language that has none. */
  network(language: Language): Promise<Network | undefined>;
  failed(error: unknown): void;
}

export interface Shelved {
  model?: Model;
  network?: Network;
  /** The model has neither arrived nor failed. */
  loading: boolean;
  /** Settles when it has. The network follows. */
  readonly ready: Promise<void>;
}

/** Loads each language's model, and then its network, when first asked for it. */
export class Shelf {
  private readonly languages = new Map<Language, Shelved>();
  private readonly loads: Promise<void>[] = [];

  constructor(private readonly bundle: Bundle) {}

  take(language: Language): Shelved {
    return this.languages.get(language) ?? this.load(language);
  }

  async settled(): Promise<void> {
    await Promise.all(this.loads);
  }

  private load(language: Language): Shelved {
    const { bundle } = this;
    const ready = bundle
      .model(language)
      .then((model) => {
        searchIndexOf(model);
        shelved.model = model;
      })
      .finally(() => (shelved.loading = false));
    const shelved: Shelved = { loading: true, ready };
    const loadNetwork = async () => void (shelved.network = await bundle.network(language));
    this.loads.push(ready.then(loadNetwork).catch((error) => bundle.failed(error)));
    this.languages.set(language, shelved);
    return shelved;
  }
}
