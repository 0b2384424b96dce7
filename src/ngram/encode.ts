import type { Layer, ModelData, Traits, VocabularyData } from './data';
import { encodePage } from './pages';
import { packSections, type Packer } from './sections';
import { encodeVocabulary } from './vocabulary-sections';
import { NUMBER_BYTES } from './format';

/** Numbers kept in a byte each: the log10 of the `i`th is `values[codes[i]]`. */
export interface Quantized {
  readonly codes: Uint8Array;
  readonly values: Float32Array;
}

/** The n-grams of one order as the trainer has them, sorted by context and then by last token. */
export interface LinkedLayer {
  /** Where each context's successors start, and lastly how many n-grams there are. */
  readonly starts: Uint32Array;
  /** For each context. */
  readonly backoffs: Quantized;
  /** The last token of each n-gram. */
  readonly ids: Uint32Array;
  /** For each n-gram, where the layer before has it without its first token. Unigrams link to 0, the empty context. */
  readonly links: Uint32Array;
  readonly scores: Quantized;
}

export interface LinkedModel {
  readonly traits: Traits;
  readonly vocabulary: VocabularyData;
  readonly layers: readonly LinkedLayer[];
}

/** A page ends at about this many contexts and n-grams. Smaller ones inflate sooner, and deflate less well. */
const PAGE_ENTRIES = 1 << 15;

/** The bytes of a model file. */
export function encodeModel({ traits, vocabulary, layers }: LinkedModel, packer: Packer): Uint8Array {
  const sections = [
    new TextEncoder().encode(JSON.stringify({ order: layers.length, ...traits })),
    ...encodeVocabulary(vocabulary),
    ...layers.flatMap((layer, depth) => encodeLayer(layer, depth > 0 ? layers[depth - 1] : undefined)),
  ];
  return packSections(sections, packer);
}

/** What its file would be read as, without the detour. */
export const dataOf = (model: LinkedModel): ModelData => ({ ...model, layers: model.layers.map(layerOf) });

function layerOf({ starts, backoffs, ids, scores }: LinkedLayer): Layer {
  const { firstContexts, firstNgrams } = paginate(starts);
  const startsInPage = new Uint16Array(starts.length - 1);
  for (let context = 0, page = 0; context < startsInPage.length; context++) {
    if (context === firstContexts[page + 1]) page++;
    startsInPage[context] = starts[context] - firstNgrams[page];
  }
  return {
    ...{ scores: scores.values, backoffs: backoffs.values, firstContexts, firstNgrams, deflated: [] },
    ...{ starts: startsInPage, backoffCodes: backoffs.codes, ids, scoreCodes: scores.codes },
  };
}

function paginate(starts: Uint32Array): Pick<Layer, 'firstContexts' | 'firstNgrams'> {
  const firsts = [0];
  for (let context = 1, first = 0; context < starts.length; context++) {
    const entries = context - first + starts[context] - starts[first];
    if (entries >= PAGE_ENTRIES || context === starts.length - 1) firsts.push((first = context));
  }
  return { firstContexts: Uint32Array.from(firsts), firstNgrams: Uint32Array.from(firsts, (first) => starts[first]) };
}

function encodeTable(numbers: Iterable<number>, write: 'setUint32' | 'setFloat32'): Uint8Array {
  const list = [...numbers];
  const view = new DataView(new ArrayBuffer(NUMBER_BYTES * list.length));
  list.forEach((number, index) => view[write](NUMBER_BYTES * index, number, true));
  return new Uint8Array(view.buffer);
}

function encodeLayer(layer: LinkedLayer, lower: LinkedLayer | undefined): Uint8Array[] {
  const { starts, backoffs, scores } = layer;
  const { firstContexts, firstNgrams } = paginate(starts);
  return [
    encodeTable(scores.values, 'setFloat32'),
    encodeTable(backoffs.values, 'setFloat32'),
    encodeTable(firstContexts, 'setUint32'),
    encodeTable(firstNgrams, 'setUint32'),
    ...[...firstContexts.subarray(1)].flatMap((to, page) => {
      const from = firstContexts[page];
      const { sizes, gaps } = gapsOf(layer, lower, from, to);
      return encodePage(
        sizes,
        backoffs.codes.subarray(from, to),
        gaps,
        scores.codes.subarray(starts[from], starts[to]),
      );
    }),
  ];
}

/**
 * What follows a context also follows that context's suffix, which has far fewer successors than the vocabulary has
 * tokens. So an n-gram is written as the number of the suffix's successors that it skips. Unigrams skip nothing.
 */
function gapsOf({ starts, links }: LinkedLayer, lower: LinkedLayer | undefined, from: number, to: number) {
  const sizes = new Uint32Array(to - from);
  const gaps = new Uint32Array(starts[to] - starts[from]);
  for (let context = from, gap = 0; context < to; context++) {
    sizes[context - from] = starts[context + 1] - starts[context];
    if (!lower || sizes[context - from] === 0) continue;
    for (let at = starts[context], next = lower.starts[lower.links[context]]; at < starts[context + 1]; at++) {
      gaps[gap++] = links[at] - next;
      next = links[at] + 1;
    }
  }
  return { sizes, gaps };
}
