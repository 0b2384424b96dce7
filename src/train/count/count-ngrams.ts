import type { Meter } from '../../work/progress';
import { counting, type Pass } from './pass-job';
import { SPECTRUM_STRIDE, type CounterSettings } from './radix-counter';
import type { Floors } from './floors';
import { runJob, THREADS } from '../../work/jobs';
import { SPECTRUM_LENGTH, type Spectrum } from '../estimate/smoothing-methods';
import type { Block, Spill } from '../memory/spill';
import { FULL_WEIGHT, lengthOf, type Stream } from './id-stream';

export interface Counts {
  /** The rows of `Counter`, which may include n-grams below the floors. */
  readonly blocks: readonly Block[];
  /** These three are indexed by order. */
  readonly floors: readonly number[];
  readonly sizes: readonly number[];
  readonly spectra: readonly Spectrum[];
}

/** A thread holds this many occurrences at a time, unless one token has more. */
const PASS_RECORDS = 8e6;
/** At least this many, so that the threads finish together. */
const PASSES_PER_THREAD = 4;
/** All the occurrences of a token are in memory at once. "the" gets here in about a billion words. */
const MOST_OCCURRENCES = 50e6;
/** Below this, starting threads and copying their rows takes longer than they save. */
const TOKENS_FOR_THREADS = 3e6;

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
  floors: Floors,
  spill: Spill,
  meter: Meter,
  threads = lengthOf(stream) < TOKENS_FOR_THREADS ? 1 : THREADS,
): Promise<Counts> {
  const { ranges, room } = planPasses(
    stream.occurrences,
    Math.min(PASS_RECORDS, lengthOf(stream) / (PASSES_PER_THREAD * threads)),
  );
  const blocks = new Map(ranges.map(({ from }) => [from, [] as Block[]]));
  const spectra = new Float64Array((settings.order + 1) * SPECTRUM_STRIDE);
  function* passes(): Generator<Pass> {
    for (const range of ranges) yield { ...range, floors: [...floors.values] };
  }
  let done = 0;
  // A focused count follows a whole estimate, whose memory is not all back yet; a second large room would be the peak.
  const working = settings.focus && room > 2 * PASS_RECORDS ? 1 : threads;
  await runJob(counting, { ...settings, ...stream, room }, passes(), working, (result, { from }) => {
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
