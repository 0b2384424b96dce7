import { pairOf } from '../../neural/lstm/data';
import { type Random, seeded } from '../random';
import type { Recipe } from './recipe';
import type { Batch } from './recurrence';

/** A source's ids, and how much it counts before and while the learning rate decays. */
export interface ScheduledSource {
  readonly ids: Uint16Array;
  readonly weight: number;
  readonly decayWeight: number;
}

const WARM_UP_ROUNDS = 2;

/**
 * The learning rate after some rounds, as a share of its peak: up briefly, steady, then down in a straight line to zero.
 * Until the decay begins nothing depends on its length, so a run can be lengthened or cut short to fit the time at hand.
 */
export const rateAt = (round: number, { rounds, decayRounds }: Recipe): number =>
  Math.min(round / WARM_UP_ROUNDS, 1, (rounds - round) / decayRounds);

/** A source's runs of a length, pass after pass. Each pass cuts them from another offset, and shuffles them. */
function* passesOver(ids: Uint16Array, length: number, random: Random): Generator<Uint16Array, never> {
  for (let offset = 0; ; offset = Math.floor(random() * Math.min(length, ids.length - length))) {
    const runs: { run: Uint16Array; time: number }[] = [];
    for (let from = offset; from + length < ids.length; from += length) {
      runs.push({ run: ids.subarray(from, from + length + 1), time: random() });
    }
    for (const { run } of runs.sort((a, b) => a.time - b.time)) yield run;
  }
}

/** The runs of every round, in order. Each comes from a source with a chance of its length times its weight. */
export function runsOf(allSources: readonly ScheduledSource[], recipe: Recipe): Uint16Array[] {
  const { steps, windows, lanes, turns, rounds, decayRounds, seed } = recipe;
  const length = steps * windows;
  const sources = allSources.filter(({ ids }) => ids.length > length);
  if (sources.length === 0) return [];
  const random = seeded(seed);
  const passes = sources.map(({ ids }, index) => passesOver(ids, length, seeded(seed - index - 1)));
  const draw = (roundCount: number, weight: 'weight' | 'decayWeight') => {
    let total = 0;
    const ends = sources.map((source) => (total += source.ids.length * source[weight]));
    return Array.from({ length: roundCount * lanes * turns }, () => {
      const point = random() * total;
      return passes[ends.findIndex((end) => end > point)].next().value;
    });
  };
  return [...draw(rounds - decayRounds, 'weight'), ...draw(decayRounds, 'decayWeight')];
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
