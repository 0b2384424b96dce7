import type { Counts } from '../count/count-ngrams';
import { ADJUSTED, CONTEXT, ID, OCCURRENCES, ROW, WEIGHTED } from '../count/rows';
import { newNgrams, normalizeNgrams, type Ngrams } from './ngrams';
import type { Formula, Smoothing } from './smoothing-methods';
import { BlockReader } from '../memory/spill';

export interface Smoothed {
  readonly layers: Ngrams[];
  /** How often each n-gram occurs, in any unit. */
  readonly frequencies: Float32Array[];
}

/** Turns counts into scores. `start` is the id of `START`, which is never predicted. */
export function smooth(counts: Counts, smoothing: Smoothing, start: number): Smoothed {
  const sizes = counts.sizes.slice(1);
  const layers = sizes.map((size, depth) => newNgrams(depth === 0 ? 1 : sizes[depth - 1], size));
  const frequencies = sizes.map((size) => new Float32Array(size));
  const formulas = sizes.map((_, depth) => smoothing.formula(depth + 1, counts.spectra[depth + 1], sizes.length));
  readShares(counts, formulas, { layers, frequencies });
  scoreUnigrams(layers[0], formulas[0], smoothing, start);
  for (let depth = 1; depth < layers.length; depth++) {
    if (depth === 1) layers[1].links.set(layers[1].ids);
    else link(layers[depth], layers[depth - 1]);
    if (smoothing.interpolates) interpolate(layers[depth], layers[depth - 1].scores);
  }
  // Interpolation weights are already right, and more exact, where no n-gram was dropped.
  if (smoothing.normalized && (!smoothing.interpolates || counts.floors.some((floor) => floor > 1)))
    normalizeNgrams(layers);
  return { layers, frequencies };
}

/** Lays the rows out as a trie. Each score is left as the n-gram's own share; a unigram's, as its count. */
function readShares({ blocks, floors }: Counts, formulas: readonly Formula[], { layers, frequencies }: Smoothed): void {
  const reader = new BlockReader();
  const filled = new Int32Array(layers.length);
  const kept = new Uint8Array(layers.length);
  let depth = 0;
  for (const block of blocks) {
    const rows = reader.floats(block);
    for (let at = 0; at < rows.length; at += ROW) {
      if (rows[at] === CONTEXT) {
        if (kept[depth - 1])
          closeContext(layers[depth], filled[depth - 1] - 1, filled[depth], formulas[depth], rows, at);
        depth--;
        continue;
      }
      depth = (rows[at] | 0) - 1;
      kept[depth] = +(rows[at + OCCURRENCES] >= floors[depth + 1]);
      if (!kept[depth]) continue;
      const index = filled[depth]++;
      layers[depth].ids[index] = rows[at + ID];
      layers[depth].scores[index] = rows[at + ADJUSTED];
      frequencies[depth][index] = rows[at + WEIGHTED];
      if (depth + 1 < layers.length) layers[depth + 1].starts[index] = filled[depth + 1];
    }
  }
  for (const { starts, ids } of layers) starts[starts.length - 1] = ids.length;
}

/** Turns the counts of a context's successors into shares, now that its row gives their total. */
function closeContext(
  { starts, backoffs, scores }: Ngrams,
  context: number,
  end: number,
  formula: Formula,
  rows: Float32Array,
  row: number,
): void {
  const total = rows[row + 1];
  backoffs[context] = formula.backoff(total, rows[row + 2], rows[row + 3], rows[row + 4]);
  for (let at = starts[context]; at < end; at++) scores[at] = formula.share(scores[at], total);
}

/** What discounting frees is spread evenly over the tokens that can be predicted. */
function scoreUnigrams({ scores }: Ngrams, formula: Formula, smoothing: Smoothing, start: number): void {
  const total = scores.reduce((sum, count) => sum + count, 0);
  const shares = Float64Array.from(scores, (count) => formula.share(count, total));
  const freed = smoothing.interpolates && smoothing.normalized ? 1 - shares.reduce((sum, share) => sum + share) : 0;
  shares.forEach((share, id) => (scores[id] = id === start ? 0 : share + freed / (scores.length - 1)));
}

/** Finds each n-gram's suffix among the successors of its context's suffix. */
function link({ starts, ids, links }: Ngrams, lower: Ngrams): void {
  for (let context = 0, at = 0; context < lower.links.length; context++) {
    const end = starts[context + 1];
    if (at === end) continue;
    const limit = lower.starts[lower.links[context] + 1];
    for (let low = lower.starts[lower.links[context]]; at < end; at++)
      low = links[at] = seek(lower.ids, low, limit, ids[at]);
  }
}

/** Where an id stands that is known to be among the ascending ones from `low` up to `end`. It does not branch. */
function seek(ids: Uint32Array, low: number, end: number, id: number): number {
  for (let length = end - low; length > 1;) {
    const half = length >>> 1;
    low += half & ((ids[low + half] - id - 1) >> 31);
    length -= half;
  }
  return low;
}

function interpolate({ starts, backoffs, links, scores }: Ngrams, lower: Float32Array): void {
  for (let context = 0, at = 0; context < backoffs.length; context++) {
    for (const end = starts[context + 1]; at < end; at++) scores[at] += backoffs[context] * lower[links[at]];
  }
}
