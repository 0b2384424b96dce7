import { CONTEXT, type RowWriter } from './rows';
import { SPECTRUM_LENGTH } from '../estimate/smoothing-methods';
import { FULL_WEIGHT } from './id-stream';

/** A record is one occurrence: the id before it and its weight in one number, then the ids that follow its first. */
export const WEIGHT_BITS = 8;

export interface CounterSettings {
  readonly order: number;
  readonly vocabularySize: number;
  readonly continuations: boolean;
  readonly start: number;
  readonly end: number;
  /** The id that stands for all the tokens left out, or -1 if it is a token like any other. */
  readonly unknown: number;
  /** If given, only these contexts get successors. */
  readonly focus?: Focus;
}

/** A trie of contexts, from the oldest id. */
export type Focus = Map<number, Focus>;

/** Spreads a weighted count over the whole counts on either side of it, in units of `FULL_WEIGHT`. */
function tallyCount(spectrum: Float64Array, offset: number, count: number, highest: number): void {
  const whole = Math.floor(count / FULL_WEIGHT);
  if (whole >= highest) spectrum[offset + highest] += FULL_WEIGHT;
  else {
    const rest = count - whole * FULL_WEIGHT;
    spectrum[offset + whole] += FULL_WEIGHT - rest;
    spectrum[offset + whole + 1] += rest;
  }
}

/** Each order's spectrum has one more place, for all the higher counts. */
export const SPECTRUM_STRIDE = SPECTRUM_LENGTH + 1;
const CLASSES = 4;
const LONGEST_INSERTION_SORT = 24;

function sortIds(ids: Int32Array, length: number): void {
  if (length > LONGEST_INSERTION_SORT) return void ids.subarray(0, length).sort();
  for (let next = 1; next < length; next++) {
    const id = ids[next];
    let at = next;
    for (; at > 0 && ids[at - 1] > id; at--) ids[at] = ids[at - 1];
    ids[at] = id;
  }
}

/**
 * Counts every n-gram that starts with one token, by grouping its occurrences by the next token, and each group by the
 * next, as a radix sort would. An occurrence carries the token before it, so all that Kneser-Ney needs is at hand.
 */
export class Counter {
  readonly spectra: Float64Array;

  /** By id; all zero between uses. */
  private readonly tally: Int32Array;
  /** For each order: the ids of the groups being visited, where they end, and how many have each class of count. */
  private readonly groupIds: Int32Array[];
  private readonly groupEnds: Int32Array[];
  private readonly classes: Float64Array;
  /** Whether the first token is `START`, which nothing precedes. */
  private anchored = false;

  constructor(
    private readonly settings: CounterSettings,
    /** For each order, the fewest occurrences of an n-gram that gets a row. */
    private readonly floors: readonly number[],
    private readonly records: Int32Array,
    private readonly rows: RowWriter,
  ) {
    const { order, vocabularySize } = settings;
    const byOrder = () => Array.from({ length: order + 1 }, () => new Int32Array(vocabularySize));
    this.spectra = new Float64Array((order + 1) * SPECTRUM_STRIDE);
    this.classes = new Float64Array((order + 1) * CLASSES);
    this.tally = new Int32Array(vocabularySize);
    this.groupIds = byOrder();
    this.groupEnds = byOrder();
  }

  /** Counts the records from `from` up to `to`, which start with `id`. As much room at `spare` is overwritten. */
  count(id: number, from: number, to: number, spare: number): void {
    this.anchored = id === this.settings.start;
    this.visit(1, id, from, to, spare, this.settings.focus);
  }

  /** Takes the occurrences of one n-gram, and returns the count that smoothing uses. */
  private visit(order: number, id: number, from: number, to: number, spare: number, focus?: Focus): number {
    const { records } = this;
    const { order: stride, continuations, end, unknown } = this.settings;
    let weighted = 0;
    for (let at = from; at < to; at += stride) weighted += records[at] & FULL_WEIGHT;
    let count = weighted;
    if (this.anchored) count = order === 1 ? 0 : weighted;
    else if (continuations && order < stride && to - from > stride) count = this.continuationsOf(from, to);
    tallyCount(this.spectra, order * SPECTRUM_STRIDE, count, SPECTRUM_LENGTH);
    const occurrences = (to - from) / stride;
    const kept = order === 1 || (occurrences >= this.floors[order] && id !== unknown);
    if (kept) this.rows.write(order, id, occurrences, weighted / FULL_WEIGHT, count / FULL_WEIGHT);
    const continues = order < stride && id !== end && id !== unknown && from < to;
    if (continues && (!focus || focus.has(id))) this.split(order + 1, from, to, spare, focus?.get(id));
    return count;
  }

  /** The distinct tokens before some occurrences, each counted up to one. Unknown tokens are taken to differ. */
  private continuationsOf(from: number, to: number): number {
    const { records, tally } = this;
    const { order: stride, unknown } = this.settings;
    let count = 0;
    for (let at = from; at < to; at += stride) {
      const before = records[at] >> WEIGHT_BITS;
      const weight = Math.min(records[at] & FULL_WEIGHT, FULL_WEIGHT - tally[before]);
      if (before !== unknown) tally[before] += weight;
      count += weight;
    }
    for (let at = from; at < to; at += stride) tally[records[at] >> WEIGHT_BITS] = 0;
    return count;
  }

  /** Takes the occurrences of a context, and visits the n-grams of `order` that extend it. */
  private split(order: number, from: number, to: number, spare: number, focus?: Focus): void {
    const { classes } = this;
    const offset = order * CLASSES;
    const groups = this.layOut(order, from, to, spare);
    let total = this.scatter(order, from, to);
    classes[offset + 1] = total;
    classes[offset + 2] = classes[offset + 3] = 0;
    const ids = this.groupIds[order];
    const ends = this.groupEnds[order];
    for (let group = 0; group < groups; group++) this.tally[ids[group]] = 0;
    const rowsBefore = this.rows.count;
    for (let group = 0, start = spare; group < groups; start = ends[group++]) {
      // The records have moved to the spare room, so the room that they left is spare in turn.
      const count = this.visit(order, ids[group], start, ends[group], from + start - spare, focus);
      tallyCount(classes, offset, count, CLASSES - 1);
      total += count;
    }
    if (this.rows.count === rowsBefore) return;
    const once = classes[offset + 1] / FULL_WEIGHT;
    const twice = classes[offset + 2] / FULL_WEIGHT;
    this.rows.write(CONTEXT, total / FULL_WEIGHT, once, twice, classes[offset + 3] / FULL_WEIGHT);
  }

  /** Lists the groups in order of id, and leaves in `tally` where each goes, or -1 for a lone record that gets no row. */
  private layOut(order: number, from: number, to: number, spare: number): number {
    const { records, tally } = this;
    const stride = this.settings.order;
    const ids = this.groupIds[order];
    const ends = this.groupEnds[order];
    let distinct = 0;
    for (let at = from + order - 1; at < to; at += stride)
      if (tally[records[at]]++ === 0) ids[distinct++] = records[at];
    const dropsLone = this.floors[order] > 1;
    let groups = 0;
    for (let index = 0; index < distinct; index++) {
      if (dropsLone && tally[ids[index]] === 1) tally[ids[index]] = -1;
      else ids[groups++] = ids[index];
    }
    sortIds(ids, groups);
    for (let group = 0, next = spare; group < groups; group++) {
      ends[group] = next + tally[ids[group]] * stride;
      tally[ids[group]] = next;
      next = ends[group];
    }
    return groups;
  }

  /** Moves records to their groups. Most are alone, and only add to the spectra; their total weight is returned. */
  private scatter(order: number, from: number, to: number): number {
    const { records, tally, spectra } = this;
    const { order: stride, end, unknown } = this.settings;
    let lone = 0;
    for (let at = from; at < to; at += stride) {
      const id = records[at + order - 1];
      const target = tally[id];
      if (target >= 0) {
        tally[id] = target + stride;
        records[target] = records[at];
        for (let field = order; field < stride; field++) records[target + field] = records[at + field];
        continue;
      }
      tally[id] = 0;
      const weight = records[at] & FULL_WEIGHT;
      lone += weight;
      for (let longer = order; longer <= stride; longer++) {
        spectra[longer * SPECTRUM_STRIDE + 1] += weight;
        const last = records[at + longer - 1];
        if (last === end || last === unknown) break;
      }
    }
    return lone;
  }
}
