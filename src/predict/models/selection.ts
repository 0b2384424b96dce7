import type { Language } from '../../languages/packs';
import type { LargeScorer, Scorer } from '../../neural/scorer';
import { withProbabilities } from '../../ngram/interpolated';
import type { Model } from '../../ngram/model';
import type { LanguageChoice } from '../language/choice';
import type { BlendedModel } from './blend';
import { BundledModels, type BundleLoader } from './bundled';
import { knowsLanguageOf } from './coverage';

/** The models that speak at a cursor. */
export interface Selection {
  /** Missing if no pack fits the text. */
  readonly language: Language | undefined;
  readonly members: readonly BlendedModel[];
  readonly scorer: Scorer | undefined;
  readonly large: LargeScorer | undefined;
}

/** The writer's own models, and whether they are used in place of the bundled ones. */
export interface OwnChoice {
  readonly models: readonly Model[];
  readonly alone: boolean;
}

/** All the models that a predictor has, and which of them speak in a text. Only n-gram models do unless it adapts. */
export class ModelSelector {
  readonly bundled: BundledModels;
  large: LargeScorer | undefined;
  own: OwnChoice = { models: [], alone: false };

  constructor(loader: BundleLoader) {
    this.bundled = new BundledModels(loader);
  }

  /** Asking starts the load. */
  isLoading({ pack }: LanguageChoice, adapt: boolean): boolean {
    return this.bundledFor(pack, adapt)?.loading ?? false;
  }

  /** The language that a choice comes to once its pack's model has seen the words, and the models that speak in it. */
  select(choice: LanguageChoice, adapt: boolean): Selection {
    const { own, large } = this;
    const tried = this.bundledFor(choice.pack, adapt);
    const [language, bundled] = tried?.model && !choice.accepts(tried.model) ? [] : [choice.pack, tried];
    const members: BlendedModel[] = bundled?.model ? [{ model: bundled.model, own: false }] : [];
    // A model that is used alone is all that the writer asked for, so it speaks in any text.
    const speaking = own.models.filter((model) => this.isAlone || language || knowsLanguageOf(model, choice.words));
    const isMixed = adapt || members.length + speaking.length > 1;
    for (const model of speaking) members.push({ model: isMixed ? withProbabilities(model) : model, own: true });
    const largeSpeaks = adapt && language && !this.isAlone && large?.languages.includes(language);
    return { language, members, scorer: adapt ? bundled?.scorer : undefined, large: largeSpeaks ? large : undefined };
  }

  private get isAlone(): boolean {
    return this.own.alone && this.own.models.length > 0;
  }

  private bundledFor(language: Language | undefined, adapt: boolean) {
    return language && !this.isAlone ? this.bundled.of(language, adapt) : undefined;
  }
}
