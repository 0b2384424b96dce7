import { pairOf } from '../../neural/lstm/data';
import { seeded } from '../random';
import type { Recipe } from './recipe';
import type { Batch } from './recurrence';

/** The share of training over which the learning rate rises. */
const WARM_UP = 0.005;

/** The learning rate as a share of its peak: up briefly, then down in a straight line to zero. */
export const rateAt = (progress: number): number => Math.min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP));

/**
 * Cuts the sources into runs and shuffles them. A network keeps most of what it learned last, so each source has a
 * lateness: at 1 its runs are spread evenly, above 1 they crowd towards the end, and below 1 towards the start.
 */
export function runsOf(sources: readonly Uint16Array[], lateness: readonly number[], recipe: Recipe): Uint16Array[] {
  const length = recipe.steps * recipe.windows;
  const random = seeded(recipe.seed);
  const runs: { ids: Uint16Array; time: number }[] = [];
  sources.forEach((source, index) => {
    for (let from = 0; from + length < source.length; from += length) {
      const time = 1 - random() ** lateness[index];
      if (random() < recipe.share) runs.push({ ids: source.subarray(from, from + length + 1), time });
    }
  });
  return runs.sort((a, b) => a.time - b.time).map(({ ids }) => ids);
}

/** The batch that holds `steps` tokens of each run, from an offset. */
export function batchOf(runs: readonly Uint16Array[], from: number, steps: number, knownPairs: Uint32Array): Batch {
  const [ids, pairs, targets] = Array.from({ length: 3 }, () => new Int32Array(runs.length * steps));
  runs.forEach((run, lane) => {
    for (let at = from, row = lane; at < from + steps; at++, row += runs.length) {
      ids[row] = run[at];
      pairs[row] = at > 0 ? pairOf(knownPairs, run[at - 1], run[at]) : -1;
      targets[row] = run[at + 1];
    }
  });
  return { ids, pairs, targets };
}
