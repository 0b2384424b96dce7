import { Counter, WEIGHT_BITS, type CounterSettings } from './radix-counter';
import type { Job } from '../../work/jobs';
import { RowWriter } from './rows';
import { BlockReader } from '../memory/spill';
import { MARGIN, type Stream } from './id-stream';

/** One reading of the stream, which counts the n-grams that start with the ids from `from` up to `to`. */
export interface Pass {
  readonly from: number;
  readonly to: number;
  readonly floors: readonly number[];
}

/** Rows in order, and lastly the pass's spectra. */
export type Counted = { readonly rows: Float32Array } | { readonly spectra: Float64Array };

/** Copies the occurrences of a pass's ids in one run to their places among the records. */
function gather(
  run: Int32Array,
  weight: number,
  { from, to }: Pass,
  places: Int32Array,
  records: Int32Array,
  stride: number,
): void {
  const span = to - from;
  for (let at = MARGIN, end = run.length - MARGIN; at < end; at++) {
    const index = run[at] - from;
    // One unsigned comparison tests both ends of the range, and is far easier to predict than two.
    if (index >>> 0 >= span) continue;
    const place = places[index];
    places[index] = place + stride;
    records[place] = (run[at - 1] << WEIGHT_BITS) | weight;
    for (let field = 1; field < stride; field++) records[place + field] = run[at + field];
  }
}

export const counting: Job<CounterSettings & Stream & { readonly room: number }, Pass, Counted> = {
  worker: 'count',
  start({ runs, occurrences, room, ...settings }) {
    const stride = settings.order;
    const reader = new BlockReader();
    const records = new Int32Array(room * stride);
    return (pass, emit) => {
      const places = new Int32Array(pass.to - pass.from);
      let spare = 0;
      for (let id = pass.from; id < pass.to; spare += occurrences[id++] * stride) places[id - pass.from] = spare;
      for (const { block, weight } of runs) gather(reader.integers(block), weight, pass, places, records, stride);
      const rows = new RowWriter((batch) => emit({ rows: batch }));
      const counter = new Counter(settings, pass.floors, records, rows);
      for (let id = pass.from, start = 0; id < pass.to; start = places[id++ - pass.from]) {
        counter.count(id, start, places[id - pass.from], spare);
      }
      rows.flush();
      emit({ spectra: counter.spectra });
    };
  },
};
