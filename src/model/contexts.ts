import type { Layer } from './data';
import type { Successors } from './model';

/** The index of an id among the ascending ones from `low` up to `end`, or -1. */
export function findId(ids: Uint32Array, low: number, end: number, id: number): number {
  for (let high = end; low < high;) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low < end && ids[low] === id ? low : -1;
}

class PackedSuccessors implements Successors {
  readonly ids: Uint32Array;
  readonly backoff: number;
  private readonly start: number;
  private readonly codes: Uint8Array;
  private readonly values: Float32Array;

  constructor({ starts, backoffs, ids, scores }: Layer, context: number) {
    this.start = starts[context];
    this.ids = ids.subarray(this.start, starts[context + 1]);
    this.backoff = backoffs.values[backoffs.codes[context]];
    this.codes = scores.codes;
    this.values = scores.values;
  }

  scoreAt(index: number): number {
    return this.values[this.codes[this.start + index]];
  }
}

type Context = readonly number[];

/** A Map from context to successors, over the packed trie. Contexts are compared by value. */
export class ContextMap implements ReadonlyMap<Context, Successors> {
  constructor(private readonly layers: readonly Layer[]) {}

  get(context: Context): Successors | undefined {
    if (context.length >= this.layers.length) return undefined;
    let node = 0;
    for (let depth = 0; depth < context.length; depth++) {
      const { starts, ids } = this.layers[depth];
      node = findId(ids, starts[node], starts[node + 1], context[depth]);
      if (node < 0) return undefined;
    }
    const layer = this.layers[context.length];
    return layer.starts[node] < layer.starts[node + 1] ? new PackedSuccessors(layer, node) : undefined;
  }

  has(context: Context): boolean {
    return this.get(context) !== undefined;
  }

  get size(): number {
    let size = 0;
    for (const { starts } of this.layers) {
      for (let node = 1; node < starts.length; node++) if (starts[node] > starts[node - 1]) size++;
    }
    return size;
  }

  *entries(context: Context = [], node = 0): MapIterator<[Context, Successors]> {
    const layer = this.layers.at(context.length);
    if (!layer || layer.starts[node] === layer.starts[node + 1]) return;
    yield [context, new PackedSuccessors(layer, node)];
    for (let at = layer.starts[node]; at < layer.starts[node + 1]; at++) {
      yield* this.entries([...context, layer.ids[at]], at);
    }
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
