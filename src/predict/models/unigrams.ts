import type { Model, Successors } from '../../model/model';
import { Best } from '../layers/best';

const COMMONEST = 400;

/** What saves a pass over a model's whole vocabulary on each keystroke. */
export interface Unigrams {
  /** The summed probability of all ids below each id. */
  readonly cumulative: Float64Array;
  /** Stands in for the last level when no letter is typed: a rarer word cannot come near the top from there. */
  readonly commonest: Successors;
}

const known = new WeakMap<Model, Unigrams>();

export function unigramsOf(model: Model): Unigrams {
  let unigrams = known.get(model);
  if (!unigrams) known.set(model, (unigrams = summarize(model)));
  return unigrams;
}

function summarize(model: Model): Unigrams {
  const all = model.contexts.get([])!;
  const cumulative = new Float64Array(model.vocabulary.size + 1);
  const best = new Best<number>(COMMONEST);
  for (let id = 0; id < model.vocabulary.size; id++) {
    // ARPA files give the start token a probability of one, which it never has as a successor.
    const probability = all.scoreAt(id) < 0 ? Math.exp(all.scoreAt(id) * Math.LN10) : 0;
    cumulative[id + 1] = cumulative[id] + probability;
    best.offer(id, probability);
  }
  const ids = Uint32Array.from(best.items).sort();
  return { cumulative, commonest: { ids, scoreAt: (index) => all.scoreAt(ids[index]), backoff: all.backoff } };
}
