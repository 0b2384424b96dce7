/** What follows one context. Scores and weights are log10. */
export class Successors {
  constructor(
    /** Token ids, ascending. */
    readonly ids: Uint32Array,
    /** What a token that is not among them pays for backing off to the next shorter context. */
    readonly backoff: number,
    /** Where the first one's code is. In a layer, that is also the index of its own context in the next. */
    readonly start: number,
    private readonly codes: Uint8Array,
    private readonly values: Float32Array,
  ) {}

  scoreAt(index: number): number {
    return this.values[this.codes[this.start + index]];
  }

  /** The first index before `end` that scores above `floor`, or `end`. A keystroke passes over tens of thousands. */
  nextAbove(index: number, end: number, floor: number): number {
    const { start, codes, values } = this;
    while (index < end && values[codes[start + index]] <= floor) index++;
    return index;
  }

  /** Those that score at least this. */
  atLeast(least: number): Successors {
    const { ids, start, codes, values } = this;
    const kept: number[] = [];
    for (let index = 0; index < ids.length; index++) if (values[codes[start + index]] >= least) kept.push(index);
    const keptIds = new Uint32Array(kept.map((index) => ids[index]));
    return new Successors(keptIds, this.backoff, 0, new Uint8Array(kept.map((index) => codes[start + index])), values);
  }
}
