import type { Level } from '../../ngram/backoff';
import type { Model } from '../../ngram/model';
import type { Successors } from '../../ngram/successors';

/** A context with fewer successors is searched whole. */
const CROWDED = 2000;

/** What spares each keystroke a pass over a model's vocabulary, or over all that follows a word like `the`. */
class SearchIndex {
  /** The summed unigram probability of all ids below each id. */
  readonly cumulative: Float64Array;
  private readonly selections = new Map<string, Successors>();

  constructor(model: Model) {
    const all = model.contexts.get([])!;
    this.cumulative = new Float64Array(model.vocabulary.size + 1);
    for (let id = 0; id < model.vocabulary.size; id++) {
      // ARPA files give the start token a probability of one, which it never has as a successor.
      const probability = all.scoreAt(id) < 0 ? Math.exp(all.scoreAt(id) * Math.LN10) : 0;
      this.cumulative[id + 1] = this.cumulative[id] + probability;
    }
  }

  /** A crowded level's successors that score at least this (log10), or all those of any other. */
  likeliest({ context, successors }: Level, least: number): Successors {
    if (successors.ids.length < CROWDED) return successors;
    const key = `${least} ${context.join()}`;
    let selection = this.selections.get(key);
    if (!selection) this.selections.set(key, (selection = successors.atLeast(least)));
    return selection;
  }
}

const indexes = new WeakMap<Model, SearchIndex>();

export function searchIndexOf(model: Model): SearchIndex {
  let index = indexes.get(model);
  if (!index) indexes.set(model, (index = new SearchIndex(model)));
  return index;
}
