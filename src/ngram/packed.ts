import { CODE, endsSentence, isWord, NUMBER, START } from '../text/tokens';
import { ContextMap } from './contexts';
import type { ModelData } from './data';
import type { Model } from './model';
import { PackedVocabulary } from './vocabulary';

const isPunctuation = (token: string): boolean => !isWord(token) && token !== NUMBER && token !== CODE;

/** A model over the typed arrays of a decoded file. */
export class PackedModel implements Model {
  readonly order: number;
  readonly normalized: boolean;
  readonly vocabulary: PackedVocabulary;
  readonly contexts: ContextMap;
  private readonly skipped: ReadonlySet<string>;

  constructor(readonly data: ModelData) {
    this.order = data.layers.length;
    this.normalized = data.traits.normalized;
    this.vocabulary = new PackedVocabulary(data.vocabulary);
    this.contexts = new ContextMap(data.layers);
    this.skipped = new Set(data.traits.skipped);
  }

  /** The number of n-grams of all orders. */
  get ngrams(): number {
    return this.data.layers.reduce((sum, { ids }) => sum + ids.length, 0);
  }

  contextOf(tokens: readonly string[]): number[] {
    const { sentences, skipsUnknown } = this.data.traits;
    const context: number[] = [];
    for (let at = tokens.length - 1; at >= 0 && context.length < this.order - 1; at--) {
      const token = tokens[at];
      const id = this.vocabulary.idOf(token);
      if (token === START || (endsSentence(token) && (sentences || id < 0))) {
        const start = this.vocabulary.idOf(START);
        if (start >= 0) context.push(start);
        break;
      }
      if (id >= 0) context.push(id);
      else if (!skipsUnknown && !isPunctuation(token) && !this.skipped.has(token)) break;
    }
    return context.reverse();
  }
}
