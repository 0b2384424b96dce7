import { indexIn, lowerBound } from './backoff';
import { UNRESOLVED, type Layer } from './data';
import { inflatePage } from './pages';
import { Successors } from './successors';

type Context = readonly number[];

/** Turns gaps into the ids of the suffix's successors, in place. A forged gap that runs past them stops at the last. */
function resolve(ids: Uint32Array, among: Uint32Array): void {
  ids[0] -= UNRESOLVED;
  const last = among.length - 1;
  for (let index = 0, place = -1; index < ids.length; index++) {
    place = Math.min(place + 1 + ids[index], last);
    ids[index] = among[place];
  }
}

/** A Map from context to successors, over the packed trie. Contexts are compared by value. */
export class ContextMap implements ReadonlyMap<Context, Successors> {
  private readonly unigrams: Successors;

  constructor(private readonly layers: readonly Layer[]) {
    this.unigrams = this.successorsOf([], 0, 0)!;
  }

  get(context: Context): Successors | undefined {
    if (context.length >= this.layers.length) return undefined;
    let successors: Successors | undefined = this.unigrams;
    for (let length = 1; successors && length <= context.length; length++) {
      const id = context[length - 1];
      const index: number = length === 1 && successors.ids[id] === id ? id : indexIn(successors, id);
      successors = index < 0 ? undefined : this.successorsOf(context, length, successors.start + index);
    }
    return successors;
  }

  /** What follows the first `length` ids of a context, which are that layer's context number `node`. */
  private successorsOf(context: Context, length: number, node: number): Successors | undefined {
    const layer = this.layers[length];
    const { firstContexts, firstNgrams, starts } = layer;
    const page = lowerBound(firstContexts, node + 1) - 1;
    inflatePage(layer, page);
    const start = firstNgrams[page] + starts[node];
    const end = node + 1 < firstContexts[page + 1] ? firstNgrams[page] + starts[node + 1] : firstNgrams[page + 1];
    if (start === end) return undefined;
    const ids = layer.ids.subarray(start, end);
    if (ids[0] >= UNRESOLVED) {
      const suffix = this.get(context.slice(1, length));
      if (!suffix) return undefined;
      resolve(ids, suffix.ids);
    }
    const backoff = layer.backoffs[layer.backoffCodes[node]];
    return new Successors(ids, backoff, start, layer.scoreCodes, layer.scores);
  }

  has(context: Context): boolean {
    return this.get(context) !== undefined;
  }

  /** Takes as long as visiting every context. */
  get size(): number {
    let size = 0;
    this.forEach(() => size++);
    return size;
  }

  *entries(context: Context = []): MapIterator<[Context, Successors]> {
    const successors = this.get(context);
    if (!successors) return;
    yield [context, successors];
    for (const id of successors.ids) yield* this.entries([...context, id]);
  }

  *keys(): MapIterator<Context> {
    for (const [context] of this) yield context;
  }

  *values(): MapIterator<Successors> {
    for (const [, successors] of this) yield successors;
  }

  forEach(visit: (successors: Successors, context: Context, map: this) => void): void {
    for (const [context, successors] of this) visit(successors, context, this);
  }

  [Symbol.iterator](): MapIterator<[Context, Successors]> {
    return this.entries();
  }
}
