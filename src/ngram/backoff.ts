import { Best } from './best';
import type { Model } from './model';
import type { IdRange } from './prefix';
import type { Successors } from './successors';

/** One order's part in a prediction. */
export interface Level {
  /** The context that matched, and its length. */
  readonly context: readonly number[];
  readonly length: number;
  readonly successors: Successors;
  /** The backoff weights of the longer contexts, which a word found here has paid (log10). */
  readonly paid: number;
}

export interface Scored {
  readonly id: number;
  /** log10. */
  readonly score: number;
}

/** The suffixes of a context that the model knows, from the longest down to the empty one. */
export function levelsOf(model: Model, context: readonly number[]): Level[] {
  const levels: Level[] = [];
  let paid = 0;
  for (let length = Math.min(context.length, model.order - 1); length >= 0; length--) {
    const suffix = context.slice(context.length - length);
    const successors = model.contexts.get(suffix);
    if (!successors) continue;
    levels.push({ context: suffix, length, successors, paid });
    paid += successors.backoff;
  }
  return levels;
}

/** The first index whose id is not below `id`. */
export function lowerBound(ids: ArrayLike<number>, id: number): number {
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where a token stands among successors, or -1. */
export function indexIn({ ids }: Successors, id: number): number {
  const index = lowerBound(ids, id);
  return ids[index] === id ? index : -1;
}

/** A token's backoff score (log10): that of the longest context it follows, less the weights paid on the way. */
export function scoreOf(levels: readonly Level[], id: number): number {
  for (const { successors, paid } of levels) {
    const index = indexIn(successors, id);
    if (index >= 0) return paid + successors.scoreAt(index);
  }
  return -Infinity;
}

/** Whether a token follows a longer context than that of the level at `depth`, and so has its score from there. */
function followsLonger(levels: readonly Level[], depth: number, id: number): boolean {
  while (depth-- > 0) if (indexIn(levels[depth].successors, id) >= 0) return true;
  return false;
}

/** The `count` best accepted tokens in a range of ids that score above `floor`, best first. */
export function bestOf(
  levels: readonly Level[],
  [from, to]: IdRange,
  count: number,
  accepts: (id: number) => boolean = () => true,
  floor = -Infinity,
): Scored[] {
  const best = new Best<number>(count, floor);
  for (let depth = 0; depth < levels.length; depth++) {
    const { successors, paid } = levels[depth];
    const end = lowerBound(successors.ids, to);
    for (
      let index = lowerBound(successors.ids, from);
      (index = successors.nextAbove(index, end, best.floor - paid)) < end;
      index++
    ) {
      const id = successors.ids[index];
      if (!followsLonger(levels, depth, id) && accepts(id)) best.offer(id, paid + successors.scoreAt(index));
    }
  }
  return best.items.map((id, rank) => ({ id, score: best.scores[rank] }));
}
