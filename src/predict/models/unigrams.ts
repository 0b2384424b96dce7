import type { Model, Successors } from '../../model/model';

/** A few thousand words of a large model are likelier than this. */
const COMMON = 2e-5;

/** What saves a pass over a model's whole vocabulary on each keystroke. */
export interface Unigrams {
  /** The summed probability of all ids below each id. */
  readonly cumulative: Float64Array;
  /** Stands in for the last level while many of these fit what is typed: no rarer word comes near the top there. */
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
  const common: number[] = [];
  for (let id = 0; id < model.vocabulary.size; id++) {
    // ARPA files give the start token a probability of one, which it never has as a successor.
    const probability = all.scoreAt(id) < 0 ? Math.exp(all.scoreAt(id) * Math.LN10) : 0;
    cumulative[id + 1] = cumulative[id] + probability;
    if (probability >= COMMON) common.push(id);
  }
  return { cumulative, commonest: new Selection(all, Uint32Array.from(common)) };
}

class Selection implements Successors {
  readonly backoff: number;
  private readonly scores: Float32Array;

  constructor(
    all: Successors,
    readonly ids: Uint32Array,
  ) {
    this.backoff = all.backoff;
    this.scores = Float32Array.from(ids, (id) => all.scoreAt(id));
  }

  scoreAt(index: number): number {
    return this.scores[index];
  }
}
