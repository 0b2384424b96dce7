import { indexIn, lowerBound } from './backoff';
import { UNRESOLVED, type Layer } from './data';
import type { Successors } from './model';
import { inflatePage } from './pages';

type Context = readonly number[];

class PackedSuccessors implements Successors {
  constructor(
    readonly ids: Uint32Array,
    readonly backoff: number,
    /** The index of the first successor in its layer, and so of its own context in the next. */
    readonly start: number,
    private readonly codes: Uint8Array,
    private readonly values: Float32Array,
  ) {}

  scoreAt(index: number): number {
    return this.values[this.codes[this.start + index]];
  }
}

/** Turns gaps into the ids of the suffix's successors, in place. A forged gap that runs past them stops at the last. */
function resolve(ids: Uint32Array, among: Uint32Array | undefined): void {
  ids[0] -= UNRESOLVED;
  const last = (among ?? ids).length - 1;
  for (let index = 0, place = -1; index < ids.length; index++) {
    place = Math.min(place + 1 + ids[index], last);
    ids[index] = among ? among[place] : place;
  }
}

/** A Map from context to successors, over the packed trie. Contexts are compared by value. */
export class ContextMap implements ReadonlyMap<Context, Successors> {
  private readonly unigrams: PackedSuccessors;

  constructor(private readonly layers: readonly Layer[]) {
    this.unigrams = this.successorsOf([], 0, 0)!;
  }

  get(context: Context): PackedSuccessors | undefined {
    if (context.length >= this.layers.length) return undefined;
    let successors: PackedSuccessors | undefined = this.unigrams;
    for (let length = 1; successors && length <= context.length; length++) {
      const id = context[length - 1];
      const index: number = length === 1 && successors.ids[id] === id ? id : indexIn(successors, id);
      successors = index < 0 ? undefined : this.successorsOf(context, length, successors.start + index);
    }
    return successors;
  }

  /** What follows the first `length` ids of a context, which are that layer's context number `node`. */
  private successorsOf(context: Context, length: number, node: number): PackedSuccessors | undefined {
    const layer = this.layers[length];
    const { firstContexts, firstNgrams, starts } = layer;
    const page = lowerBound(firstContexts, node + 1) - 1;
    inflatePage(layer, page);
    const start = firstNgrams[page] + starts[node];
    const end = node + 1 < firstContexts[page + 1] ? firstNgrams[page] + starts[node + 1] : firstNgrams[page + 1];
    if (start === end) return undefined;
    const ids = layer.ids.subarray(start, end);
    if (ids[0] >= UNRESOLVED) {
      const suffix = length > 0 ? this.get(context.slice(1, length)) : undefined;
      if (length > 0 && !suffix) return undefined;
      resolve(ids, suffix?.ids);
    }
    const backoff = layer.backoffs[layer.backoffCodes[node]];
    return new PackedSuccessors(ids, backoff, start, layer.scoreCodes, layer.scores);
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
