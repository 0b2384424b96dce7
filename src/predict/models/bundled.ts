import type { Language } from '../../languages/packs';
import type { Scorer } from '../../neural/scorer';
import type { Model } from '../../ngram/model';
import { searchIndexOf } from './search-index';

/** Where the bundled models come from. */
export interface BundleLoader {
  model(language: Language): Promise<Model>;
  /** Undefined for a language that has none. */
  scorer(language: Language): Promise<Scorer | undefined>;
  failed(error: unknown): void;
}

/** What has loaded of one language's models so far. */
export interface LanguageModels {
  model?: Model;
  scorer?: Scorer;
  /** The n-gram model has neither arrived nor failed. */
  loading: boolean;
}

interface Load {
  readonly models: LanguageModels;
  readonly ngrams: Promise<void>;
  scorer?: Promise<void>;
}

/** Loads each language's n-gram model, and then its scorer, when first asked for it. */
export class BundledModels {
  private readonly loads = new Map<Language, Load>();

  constructor(private readonly loader: BundleLoader) {}

  of(language: Language, withScorer: boolean): LanguageModels {
    const load = this.loads.get(language) ?? this.loadNgrams(language);
    this.loads.set(language, load);
    if (withScorer) load.scorer ??= this.loadScorer(language, load);
    return load.models;
  }

  /** Resolves when that much of the languages asked for has arrived or failed. */
  async loaded(part: 'ngrams' | 'all'): Promise<void> {
    await Promise.all(
      [...this.loads.values()].map(({ ngrams, scorer = ngrams }) => (part === 'all' ? scorer : ngrams)),
    );
  }

  private loadNgrams(language: Language): Load {
    const models: LanguageModels = { loading: true };
    const ngrams = this.loader
      .model(language)
      .then((model) => {
        searchIndexOf(model);
        models.model = model;
      })
      .catch((error) => this.loader.failed(error))
      .finally(() => (models.loading = false));
    return { models, ngrams };
  }

  private async loadScorer(language: Language, { models, ngrams }: Load): Promise<void> {
    await ngrams;
    if (!models.model) return;
    models.scorer = await this.loader.scorer(language).catch((error) => void this.loader.failed(error));
  }
}
