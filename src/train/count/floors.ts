import { CONTEXT, OCCURRENCES, ROW } from './rows';

/** Occurrences are told apart up to here, above the least that was asked for. */
const STEPS = 1024;

/**
 * The fewest occurrences that an n-gram of each order needs, raised as counts arrive so that no more than `most` stay.
 * The highest order gives way first. The last floors depend on the totals only, not on the order of arrival.
 */
export class Floors {
  /** Indexed by order. */
  readonly values: number[];
  /** How many n-grams of each order reach its floor. */
  readonly sizes: number[];
  private readonly histograms: Float64Array[];
  private readonly least: number;

  constructor(
    initial: readonly number[],
    private readonly most: number,
  ) {
    this.values = [...initial];
    this.least = initial[2];
    this.sizes = this.values.map(() => 0);
    this.histograms = this.values.map(() => new Float64Array(STEPS + 1));
  }

  add(rows: Float32Array): void {
    const { values, sizes, histograms, least } = this;
    for (let at = 0; at < rows.length; at += ROW) {
      const order = rows[at] | 0;
      if (order === CONTEXT || rows[at + OCCURRENCES] < values[order]) continue;
      sizes[order]++;
      if (order > 1) histograms[order][Math.min(rows[at + OCCURRENCES] - least, STEPS) | 0]++;
    }
    while (sizes.reduce((sum, size) => sum + size) > this.most && values[2] < least + STEPS) {
      const order = values.lastIndexOf(values[2]);
      sizes[order] -= histograms[order][values[order]++ - least];
    }
  }
}
