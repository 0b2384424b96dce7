import { newNgrams, normalizeLayer, type Ngrams } from '../estimate/ngrams';
import type { Smoothed } from '../estimate/counts-to-scores';
import type { NgramTable } from './table';

/** An ARPA file does not say how often sentences start, yet pruning must know what their first words are worth. */
const START_FREQUENCY = 0.05;

/** Stable counting sort of some indices by a key below `keys`. Also gives where each key's indices start. */
function sortBy(indices: Uint32Array, keys: number, keyOf: (index: number) => number) {
  const starts = new Uint32Array(keys + 2);
  for (const index of indices) starts[keyOf(index) + 2]++;
  for (let key = 2; key < starts.length; key++) starts[key] += starts[key - 1];
  const sorted = new Uint32Array(indices.length);
  for (const index of indices) sorted[starts[keyOf(index) + 1]++] = index;
  return { sorted, starts: starts.subarray(0, keys + 1) };
}

/** Sorts the tables into a trie, with backoff weights that make each context sum to one. */
export function trieOf(tables: readonly NgramTable[], start: number): Smoothed {
  const layers: Ngrams[] = [];
  const frequencies: Float32Array[] = [];
  let lowerPlaces = new Uint32Array(1);
  for (const [depth, table] of tables.entries()) {
    const indices = new Uint32Array(table.size).map((_, index) => index);
    const byId = sortBy(indices, tables[0].size, (index) => table.ids[index]).sorted;
    const { sorted, starts } = sortBy(byId, lowerPlaces.length, (index) => lowerPlaces[table.contexts[index]]);
    const layer = newNgrams(lowerPlaces.length, table.size);
    const places = new Uint32Array(table.size);
    layer.starts.set(starts);
    sorted.forEach((index, at) => {
      places[index] = at;
      layer.ids[at] = table.ids[index];
      layer.links[at] = lowerPlaces[table.links[index]];
      const contextShare = (depth > 0 && tables[depth - 1].shares[table.contexts[index]]) || 1;
      layer.scores[at] = Math.min(1, table.sums[index] / contextShare);
    });
    if (depth > 0) backOff(layer, layers[depth - 1].scores, (at) => table.shares[sorted[at]] > 0);
    frequencies.push(jointProbabilities(layer, frequencies.at(-1)));
    if (depth === 0) frequencies[0][start] = START_FREQUENCY;
    layers.push(layer);
    lowerPlaces = places;
  }
  return { layers, frequencies };
}

/** Gives the n-grams that the file did not list the probability that backing off gave them. */
function backOff(layer: Ngrams, lower: Float32Array, isListed: (at: number) => boolean): void {
  normalizeLayer(layer, lower, isListed);
  const { starts, backoffs, links, scores } = layer;
  for (let context = 0, at = 0; context < backoffs.length; context++) {
    for (; at < starts[context + 1]; at++)
      if (!isListed(at)) scores[at] = Math.min(1, backoffs[context] * lower[links[at]]);
  }
}

function jointProbabilities({ starts, scores }: Ngrams, contexts: Float32Array = Float32Array.of(1)): Float32Array {
  const joint = new Float32Array(scores.length);
  for (let context = 0, at = 0; context < contexts.length; context++) {
    for (; at < starts[context + 1]; at++) joint[at] = contexts[context] * scores[at];
  }
  return joint;
}
