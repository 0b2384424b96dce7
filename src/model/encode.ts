import type { Layer, ModelData, Quantized } from './data';
import { encodeNumbers } from './numbers';
import { packSections } from './sections';
import { encodeVocabulary } from './vocabulary-sections';

export interface LinkedLayer extends Layer {
  /** For each n-gram, where the layer before has it without its first token. Unigrams link to 0, the empty context. */
  readonly links: Uint32Array;
}

export interface LinkedModel extends ModelData {
  readonly layers: readonly LinkedLayer[];
}

/** The bytes of a model file. */
export function encodeModel({ traits, vocabulary, layers }: LinkedModel): Uint8Array {
  return packSections([
    new TextEncoder().encode(JSON.stringify({ order: layers.length, ...traits })),
    ...encodeVocabulary(vocabulary),
    ...encodeQuantized(layers[0].scores),
    ...layers.slice(1).flatMap((layer, index) => encodeLayer(layer, layers[index])),
  ]);
}

function encodeQuantized({ values, codes }: Quantized): Uint8Array[] {
  const table = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, code) => table.setFloat32(4 * code, value, true));
  return [new Uint8Array(table.buffer), codes];
}

/**
 * What follows a context also follows that context's suffix, which has far fewer successors than the vocabulary has
 * tokens. So an n-gram is written as the number of the suffix's successors that it skips.
 */
function encodeLayer({ starts, backoffs, links, scores }: LinkedLayer, lower: LinkedLayer): Uint8Array[] {
  const sizes = new Uint32Array(starts.length - 1);
  const gaps = new Uint32Array(links.length);
  const backoffCodes = new Uint8Array(sizes.length);
  let contexts = 0;
  for (let context = 0; context < sizes.length; context++) {
    sizes[context] = starts[context + 1] - starts[context];
    if (sizes[context] === 0) continue;
    backoffCodes[contexts++] = backoffs.codes[context];
    for (let at = starts[context], next = lower.starts[lower.links[context]]; at < starts[context + 1]; at++) {
      gaps[at] = links[at] - next;
      next = links[at] + 1;
    }
  }
  return [
    ...encodeNumbers(sizes),
    ...encodeNumbers(gaps),
    ...encodeQuantized(scores),
    ...encodeQuantized({ values: backoffs.values, codes: backoffCodes.subarray(0, contexts) }),
  ];
}
