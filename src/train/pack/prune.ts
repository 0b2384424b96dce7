import { newNgrams, normalizeNgrams, type Estimate, type Ngrams } from '../estimate/ngrams';
import { RANKS } from '../estimate/pruning-order';

/** `sizes[rank]` is how many n-grams have that rank or a higher one. */
export function sizesByRank({ ranks }: Estimate): Float64Array {
  const sizes = new Float64Array(RANKS);
  for (const layer of ranks) for (let at = 0; at < layer.length; at++) sizes[layer[at]]++;
  for (let rank = RANKS - 2; rank >= 0; rank--) sizes[rank] += sizes[rank + 1];
  return sizes;
}

/** The n-grams of at least this rank. */
export function prune({ layers, ranks, traits }: Estimate, least: number): readonly Ngrams[] {
  const sizes = ranks.map((layer) => countFrom(layer, least));
  if (sizes.every((size, depth) => size === ranks[depth].length)) return layers;
  const pruned = [layers[0]];
  let places = layers[0].ids;
  for (let depth = 1; depth < layers.length; depth++) {
    pruned.push(newNgrams(sizes[depth - 1], sizes[depth]));
    places = copyKept(layers[depth], pruned[depth], ranks[depth], ranks[depth - 1], least, places);
  }
  if (traits.normalized) normalizeNgrams(pruned);
  return pruned;
}

function countFrom(ranks: Uint16Array, least: number): number {
  let count = 0;
  for (let at = 0; at < ranks.length; at++) count += +(ranks[at] >= least);
  return count;
}

/** Takes where the lower order's n-grams went, and returns where this order's did. */
function copyKept(
  from: Ngrams,
  to: Ngrams,
  ranks: Uint16Array,
  lowerRanks: Uint16Array,
  least: number,
  lowerPlaces: Uint32Array,
): Uint32Array {
  const places = new Uint32Array(ranks.length);
  for (let context = 0, contexts = 0, size = 0; context < lowerRanks.length; context++) {
    if (lowerRanks[context] < least) continue;
    for (let at = from.starts[context], end = from.starts[context + 1]; at < end; at++) {
      if (ranks[at] < least) continue;
      to.ids[size] = from.ids[at];
      to.scores[size] = from.scores[at];
      to.links[size] = lowerPlaces[from.links[at]];
      places[at] = size++;
    }
    to.backoffs[contexts++] = from.backoffs[context];
    to.starts[contexts] = size;
  }
  return places;
}
