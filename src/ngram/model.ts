import type { IdRange } from './prefix';
import type { Successors } from './successors';

/** The tokens of a model. Ids follow the order of the folded tokens, so a typed prefix is one range of ids. */
export interface Vocabulary {
  readonly size: number;
  /** The id of a token, or -1. */
  idOf(token: string): number;
  /** The folded token. */
  tokenOf(id: number): string;
  /** How the word is usually written inside a sentence. */
  spellingOf(id: number): string;
  /** The share of the word's uses inside a sentence that begin with a capital. */
  capitalShareOf(id: number): number;
  /** The ids whose tokens start with a folded prefix. */
  rangeOf(prefix: string): IdRange;
}

/** An n-gram model in backoff form. */
export interface Model {
  readonly order: number;
  /** Whether the scores after a context are probabilities that sum to one, and not just a ranking. */
  readonly normalized: boolean;
  readonly vocabulary: Vocabulary;
  /** From a context (ids, oldest first) to its successors. The empty context is followed by the whole vocabulary. */
  readonly contexts: Pick<ReadonlyMap<readonly number[], Successors>, 'get'>;
  /**
   * The context that this model sees at the end of a paragraph's tokens, at most `order - 1` ids. It leaves out what the
   * model's training left out, such as punctuation, and begins after the last token that the model does not know.
   */
  contextOf(tokens: readonly string[]): number[];
}
