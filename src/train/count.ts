import type { Meter } from './corpus';
import { counting, type Pass } from './count-pass';
import { SPECTRUM_STRIDE, type CounterSettings } from './counter';
import { Floors } from './floors';
import { runJob, THREADS } from './jobs';
import { SPECTRUM_LENGTH, type Spectrum } from './smoothing';
import type { Block, Spill } from './spill';
import { FULL_WEIGHT, type Stream } from './stream';

export interface Counts {
  /** The rows of `Counter`, which may include n-grams below the floors. */
  readonly blocks: readonly Block[];
  /** These three are indexed by order. */
  readonly floors: readonly number[];
  readonly sizes: readonly number[];
  readonly spectra: readonly Spectrum[];
}

export interface CountLimits {
  readonly minCount: number;
  /** Rare n-grams are dropped until no more than this many are left. */
  readonly most: number;
}

/** A thread holds this many occurrences at a time, unless one token has more. */
const PASS_RECORDS = 8e6;
/** All the occurrences of a token are in memory at once. "the" gets here in about a billion words. */
const MOST_OCCURRENCES = 50e6;
const TOKENS_FOR_THREADS = 300_000;

/** Parts the ids into ranges of about equal work. `room` is the most records that one needs, with its spare room. */
function planPasses(
  occurrences: Uint32Array,
  target: number,
): { ranges: { from: number; to: number }[]; room: number } {
  const ranges: { from: number; to: number }[] = [];
  let room = 0;
  for (let from = 0, to = 0; from < occurrences.length; from = to) {
    let [records, largest] = [0, 0];
    do {
      records += occurrences[to];
      largest = Math.max(largest, occurrences[to++]);
    } while (to < occurrences.length && records + occurrences[to] <= target);
    if (largest > MOST_OCCURRENCES) {
      throw new Error(`one token occurs over ${MOST_OCCURRENCES / 1e6} million times; train on a sample of the corpus`);
    }
    ranges.push({ from, to });
    room = Math.max(room, records + largest);
  }
  return { ranges, room };
}

export async function countNgrams(
  stream: Stream,
  settings: CounterSettings,
  { minCount, most }: CountLimits,
  spill: Spill,
  meter: Meter,
): Promise<Counts> {
  const tokens = stream.occurrences.reduce((sum, count) => sum + count, 0);
  const threads = tokens < TOKENS_FOR_THREADS ? 1 : THREADS;
  const { ranges, room } = planPasses(stream.occurrences, Math.min(PASS_RECORDS, tokens / (4 * threads)));
  // In a corpus this large the n-grams seen once would be dropped anyway, and they are most of the work.
  const floors = new Floors(settings.order, Math.max(minCount, tokens > 2 * most ? 2 : 1), most);
  const blocks = new Map(ranges.map(({ from }) => [from, [] as Block[]]));
  const spectra = new Float64Array((settings.order + 1) * SPECTRUM_STRIDE);
  function* passes(): Generator<Pass> {
    for (const range of ranges) yield { ...range, floors: [...floors.values] };
  }
  let done = 0;
  await runJob(counting, { ...settings, ...stream, room }, passes(), threads, (result, { from }) => {
    if ('rows' in result) {
      floors.add(result.rows);
      blocks.get(from)!.push(spill.put(result.rows));
    } else {
      result.spectra.forEach((count, index) => (spectra[index] += count));
      meter(++done / ranges.length);
    }
  });
  return {
    blocks: [...blocks.values()].flat(),
    floors: floors.values,
    sizes: floors.sizes,
    spectra: floors.values.map((_, order) =>
      spectra.subarray(order * SPECTRUM_STRIDE, order * SPECTRUM_STRIDE + SPECTRUM_LENGTH).map((n) => n / FULL_WEIGHT),
    ),
  };
}
