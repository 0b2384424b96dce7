import type { Score, ScoredText, Scorer } from '../neural/scorer';
import type { Model } from '../ngram/model';
import type { ProseDocument } from '../text/prose/document';
import { PredictionContext, type Scoring } from './context';
import { Hold } from './ghost/hold';
import { LanguageTracker } from './language/choice';
import { type Concordance, NO_TEXT } from './layers/concordance';
import type { History } from './layers/history';
import { Blend, type BlendedModel } from './models/blend';
import { noveltyOf } from './models/coverage';
import type { Selection } from './models/selection';
import type { Offer } from './offer';
import type { Ghost } from './suggestions';
import type { Topic } from './topic/topic';

/** How much of the text before a word a scorer is given. */
const SCORED_CHARACTERS = 4000;
/** More than fills the large model's window, so that the window's start is always found again. */
const LARGE_CHARACTERS = 6000;

/** The layers that predict at the cursor. */
export interface LayersAtCursor extends Selection {
  /** Left out when the predictor does not adapt. */
  readonly live: { readonly document: Concordance; readonly workspace: Concordance } | undefined;
  readonly topic?: Topic;
  /** What the large model reads before the document. */
  readonly preface: string;
}

/** All that the predictor remembers between the keys of one document. No other document sees any of it. */
export class DocumentState {
  readonly language = new LanguageTracker();
  hold = new Hold();
  lastOffer: { readonly breadth: number; readonly offer: Offer } | undefined;
  /** The ghost text last given, and the version of the document and the offset that it was for. */
  lastGhost: { readonly version: number; readonly offset: number; readonly ghost: Ghost } | undefined;
  private choices: unknown;
  private blend = new Blend([]);
  private neural: { readonly scorer: Scorer; readonly score: Score } | undefined;
  private large: { readonly scorer: Scorer; readonly score: Score } | undefined;
  private last: { key: readonly unknown[]; context: PredictionContext } | undefined;

  /** Forgets what was offered under other preferences or models, since it may no longer be wanted. */
  follow(choices: object): void {
    if (this.choices === choices) return;
    this.choices = choices;
    this.hold = new Hold();
    this.lastOffer = this.lastGhost = undefined;
  }

  /** The context of the word that starts at `from`. */
  contextAt(
    prose: ProseDocument,
    from: number,
    history: History,
    { language, members, scorer, large, live, topic, preface }: LayersAtCursor,
  ): PredictionContext {
    const { document, workspace } = live ?? { document: NO_TEXT, workspace: NO_TEXT };
    const largeScoring = large && this.largeScoringAt(prose, from, large, preface);
    // A space or a line end changes no token, but the large model reads it.
    const key = [
      history,
      language,
      topic,
      scorer,
      large,
      largeScoring?.before.text,
      document,
      workspace,
      workspace.version,
      ...modelsOf(members),
    ];
    if (this.last && same(this.last.key, key)) return this.last.context;
    if (!same(modelsOf(this.blend.members), modelsOf(members))) this.blend = new Blend(members);
    if (this.neural?.scorer !== scorer) this.neural = scorer && { scorer, score: scorer.open() };
    const novelty = noveltyOf(modelsOf(members), history.tokens, document.lexicon);
    const layers = { members, weights: this.blend.weightsAfter(history.tokens), document, workspace, topic, novelty };
    const seen = live ? history : { tokens: history.tokens, ids: [] };
    const before = { text: prose.source(Math.max(0, from - SCORED_CHARACTERS), from), tokens: history.tokens };
    const scoring = this.neural && { score: this.neural.score, before, continuation: [] };
    this.last = { key, context: new PredictionContext(layers, seen, scoring, largeScoring) };
    return this.last.context;
  }

  /** The large model copies freely from what it reads, so it never reads a secret. */
  largeScoringAt(prose: ProseDocument, from: number, scorer: Scorer, preface: string): Scoring {
    if (this.large?.scorer !== scorer) this.large = { scorer, score: scorer.open() };
    const start = Math.max(0, from - LARGE_CHARACTERS);
    const text =
      preface.slice(Math.max(0, preface.length + from - LARGE_CHARACTERS)) + prose.sourceWithoutSecrets(start, from);
    const before: ScoredText = { text, isCut: preface.length + from > LARGE_CHARACTERS, tokens: [] };
    return { score: this.large.score, before, continuation: [] };
  }
}

const modelsOf = (members: readonly BlendedModel[]): Model[] => members.map(({ model }) => model);
const same = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);
