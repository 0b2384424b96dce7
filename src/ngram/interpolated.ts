import { levelsOf, scoreOf } from './backoff';
import type { Model } from './model';
import { Successors } from './successors';

/** The share of the probability that each context leaves to the next shorter one. */
const BACKOFF = 0.7;
/** Probabilities are stored in a byte, as steps of this size (log10) below one. */
const STEP = 0.04;
const VALUES = Float32Array.from({ length: 256 }, (_, code) => -STEP * code);
const REMEMBERED_CONTEXTS = 4096;

const codeOf = (probability: number) => Math.min(VALUES.length - 1, Math.round(-Math.log10(probability) / STEP));

/** Each context's scores, scaled to sum to one and interpolated with the shorter context's, when first asked for. */
class InterpolatedModel implements Model {
  readonly normalized = true;
  readonly order: number;
  readonly vocabulary: Model['vocabulary'];
  readonly contexts = { get: (context: readonly number[]) => this.successorsOf(context) };
  private readonly unigrams: Successors;
  private readonly remembered = new Map<string, Successors>();

  constructor(private readonly source: Model) {
    this.order = source.order;
    this.vocabulary = source.vocabulary;
    this.unigrams = this.interpolate([], source.contexts.get([])!);
  }

  contextOf(tokens: readonly string[]): number[] {
    return this.source.contextOf(tokens);
  }

  private successorsOf(context: readonly number[]): Successors | undefined {
    if (context.length === 0) return this.unigrams;
    const key = context.join();
    const known = this.remembered.get(key);
    const scored = known ? undefined : this.source.contexts.get(context);
    if (!scored?.ids.length) return known;
    const successors = this.interpolate(context, scored);
    if (this.remembered.size === REMEMBERED_CONTEXTS) this.remembered.clear();
    this.remembered.set(key, successors);
    return successors;
  }

  private interpolate(context: readonly number[], scored: Successors): Successors {
    const scores = Float64Array.from(scored.ids, (_, index) => 10 ** scored.scoreAt(index));
    const total = scores.reduce((sum, score) => sum + score, 0);
    const shorter = context.length > 0 ? levelsOf(this, context.slice(1)) : [];
    const left = context.length > 0 ? BACKOFF : 0;
    const codes = Uint8Array.from(scored.ids, (id, index) =>
      codeOf(((1 - left) * scores[index]) / total + left * 10 ** scoreOf(shorter, id)),
    );
    return new Successors(scored.ids, Math.log10(BACKOFF), 0, codes, VALUES);
  }
}

const interpolated = new WeakMap<Model, Model>();

/** A model whose scores are probabilities. Some recipes only rank words, and such scores cannot be mixed with others. */
export function withProbabilities(model: Model): Model {
  if (model.normalized) return model;
  if (!interpolated.has(model)) interpolated.set(model, new InterpolatedModel(model));
  return interpolated.get(model)!;
}
