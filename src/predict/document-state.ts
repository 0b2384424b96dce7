import type { Model } from '../ngram/model';
import type { Network } from '../neural/lstm/network';
import { languageOf } from '../languages/identify';
import { fold, isWord, START } from '../text/tokens';
import { type Concordance, NO_TEXT } from './layers/concordance';
import type { History } from './layers/history';
import { Blend, type BlendedModel } from './models/blend';
import { Intuition, type HiddenState, hiddenStateOf } from './models/intuition';
import { PredictionContext } from './context';
import { TokenCache } from '../ngram/token-cache';

/** The tokens that the language is told from. */
const LANGUAGE_TOKENS = 50;
/** A paragraph of this many words speaks for itself. */
const ENOUGH_WORDS = 5;
/** What the network reads again after a jump of the cursor, and how many of its states are kept. */
const NETWORK_WINDOW = 48;
const NETWORK_STATES = 500;

/** Who has a say at the cursor. */
export interface Panel {
  readonly members: readonly BlendedModel[];
  readonly network: Network | undefined;
  /** Left out when the predictor does not adapt. */
  readonly live: { readonly document: Concordance; readonly workspace: Concordance } | undefined;
}

/** The last words, and what they tell of their language. */
interface Hearing {
  readonly words: readonly string[];
  readonly told: ReturnType<typeof languageOf>;
}

/** Follows the cursor through one document, keeping what the models have made of the text before it. */
export class DocumentState {
  private blend = new Blend([]);
  private neural: { network: Network; cache: TokenCache<HiddenState> } | undefined;
  private last: { key: readonly unknown[]; context: PredictionContext } | undefined;
  private heard: (Hearing & { history: History; clue: string }) | undefined;

  languageAt(history: History, typed: string): Hearing {
    // Letters of another script tell the language at once; half a Latin word would only mislead.
    const clue = /^[^\p{Script=Latin}\p{N}]/u.test(typed) ? fold(typed) : '';
    if (this.heard?.history !== history || this.heard.clue !== clue) {
      const tokens = [...history.tokens.slice(-LANGUAGE_TOKENS), clue];
      const words = tokens.filter(isWord);
      const paragraph = tokens.slice(tokens.lastIndexOf(START) + 1).filter(isWord);
      const ofParagraph = paragraph.length >= ENOUGH_WORDS ? languageOf(paragraph) : undefined;
      // Text that is mixed, rather than short, stays what it was.
      const told =
        ofParagraph ?? languageOf(words) ?? (words.length >= 2 * ENOUGH_WORDS ? this.heard?.told : undefined);
      this.heard = { history, clue, words, told };
    }
    return this.heard;
  }

  contextAt(history: History, { members, network, live }: Panel): PredictionContext {
    const { document, workspace } = live ?? { document: NO_TEXT, workspace: NO_TEXT };
    const key = [history, network, document, workspace, workspace.version, ...modelsOf(members)];
    if (this.last && same(this.last.key, key)) return this.last.context;
    if (!same(modelsOf(this.blend.members), modelsOf(members))) this.blend = new Blend(members);
    const layers = { members, weights: this.blend.weightsAfter(history.tokens), document, workspace };
    const seen = live ? history : { tokens: history.tokens, ids: [] };
    this.last = { key, context: new PredictionContext(layers, seen, network && this.intuitionAfter(history, network)) };
    return this.last.context;
  }

  private intuitionAfter({ tokens }: History, network: Network): Intuition {
    if (this.neural?.network !== network) {
      const cache = new TokenCache<HiddenState>(NETWORK_WINDOW, NETWORK_STATES, (read, at, last) =>
        hiddenStateOf(network.step(last?.state ?? network.blank(), read[at])),
      );
      this.neural = { network, cache };
    }
    return new Intuition(network, this.neural.cache.follow(tokens));
  }
}

const modelsOf = (members: readonly BlendedModel[]): Model[] => members.map(({ model }) => model);
const same = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);
