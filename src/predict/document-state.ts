import { languageOf } from '../languages/identify';
import type { Language } from '../languages/packs';
import type { Score, Scorer } from '../neural/scorer';
import type { Model } from '../ngram/model';
import type { ProseDocument } from '../text/prose/document';
import { fold, isWord, START } from '../text/tokens';
import { PredictionContext } from './context';
import { Hold } from './ghost/hold';
import { type Concordance, NO_TEXT } from './layers/concordance';
import type { History } from './layers/history';
import { Blend, type BlendedModel } from './models/blend';
import type { Offer } from './offer';
import type { Ghost } from './suggestions';

/** The tokens that the language is told from. */
const LANGUAGE_TOKENS = 50;
/** A paragraph of this many words speaks for itself. */
const ENOUGH_WORDS = 5;
/** How much of the text before a word a scorer is given. */
const SCORED_CHARACTERS = 4000;

/** The models that predict at the cursor. */
export interface ModelsInUse {
  readonly members: readonly BlendedModel[];
  readonly scorer: Scorer | undefined;
  /** Left out when the predictor does not adapt. */
  readonly live: { readonly document: Concordance; readonly workspace: Concordance } | undefined;
}

/** The last words, and what they tell of their language. */
interface LanguageGuess {
  readonly words: readonly string[];
  readonly told: ReturnType<typeof languageOf>;
}

/** All that the predictor remembers between the keys of one document. No other document sees any of it. */
export class DocumentState {
  /** The last language with a pack that the document was told to be in. */
  language: Language | undefined;
  hold = new Hold();
  lastOffer: { readonly breadth: number; readonly offer: Offer } | undefined;
  /** The ghost text last given, and the version of the document and the offset that it was for. */
  lastGhost: { readonly version: number; readonly offset: number; readonly ghost: Ghost } | undefined;
  private choices: unknown;
  private blend = new Blend([]);
  private neural: { readonly scorer: Scorer; readonly score: Score } | undefined;
  private last: { key: readonly unknown[]; context: PredictionContext } | undefined;
  private guess: (LanguageGuess & { history: History; clue: string }) | undefined;

  /** Forgets what was offered under other preferences or models, since it may no longer be wanted. */
  follow(choices: object): void {
    if (this.choices === choices) return;
    this.choices = choices;
    this.hold = new Hold();
    this.lastOffer = this.lastGhost = undefined;
  }

  languageAt(history: History, typed: string): LanguageGuess {
    // Letters of another script tell the language at once; half a Latin word would only mislead.
    const clue = /^[^\p{Script=Latin}\p{N}]/u.test(typed) ? fold(typed) : '';
    if (this.guess?.history !== history || this.guess.clue !== clue) {
      const tokens = [...history.tokens.slice(-LANGUAGE_TOKENS), clue];
      const words = tokens.filter(isWord);
      const paragraph = tokens.slice(tokens.lastIndexOf(START) + 1).filter(isWord);
      const ofParagraph = paragraph.length >= ENOUGH_WORDS ? languageOf(paragraph) : undefined;
      // Text that is mixed, rather than short, stays what it was.
      const told =
        ofParagraph ?? languageOf(words) ?? (words.length >= 2 * ENOUGH_WORDS ? this.guess?.told : undefined);
      this.guess = { history, clue, words, told };
    }
    return this.guess;
  }

  /** The context of the word that starts at `from`. */
  contextAt(
    prose: ProseDocument,
    from: number,
    history: History,
    { members, scorer, live }: ModelsInUse,
  ): PredictionContext {
    const { document, workspace } = live ?? { document: NO_TEXT, workspace: NO_TEXT };
    const key = [history, scorer, document, workspace, workspace.version, ...modelsOf(members)];
    if (this.last && same(this.last.key, key)) return this.last.context;
    if (!same(modelsOf(this.blend.members), modelsOf(members))) this.blend = new Blend(members);
    if (this.neural?.scorer !== scorer) this.neural = scorer && { scorer, score: scorer.open() };
    const layers = { members, weights: this.blend.weightsAfter(history.tokens), document, workspace };
    const seen = live ? history : { tokens: history.tokens, ids: [] };
    const before = { text: prose.source(Math.max(0, from - SCORED_CHARACTERS), from), tokens: history.tokens };
    const scoring = this.neural && { score: this.neural.score, before, continuation: [] };
    this.last = { key, context: new PredictionContext(layers, seen, scoring) };
    return this.last.context;
  }
}

const modelsOf = (members: readonly BlendedModel[]): Model[] => members.map(({ model }) => model);
const same = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);
