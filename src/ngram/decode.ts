import { UNRESOLVED, type Layer, type ModelData, type Traits } from './data';
import { ensure, HIGHEST_ORDER, LIMITS, NUMBER_BYTES } from './format';
import { inflatePage, PAGE_SECTIONS } from './pages';
import { type Codec, SectionReader } from './sections';
import { decodeVocabulary } from './vocabulary-sections';

/** No true score or weight is this far from zero (log10). */
const LARGEST_LOG = 100;

const CODES = 256;

/** Reads the whole of a model file, which may come from anyone. No look-up in the result inflates or throws. */
export const decodeModel = (bytes: Uint8Array, codec: Codec): ModelData => inflateModel(openModel(bytes, codec));

/** Inflates every page of an opened model that has not been needed yet. */
function inflateModel(data: ModelData): ModelData {
  for (const layer of data.layers) layer.deflated.forEach((_, page) => inflatePage(layer, page));
  return data;
}

/**
 * Checks a model file and reads its vocabulary, but leaves each page of n-grams to be inflated when it is first needed.
 * If the file was forged to match its checksum, that is also when a `ModelError` is thrown.
 */
export function openModel(bytes: Uint8Array, codec: Codec): ModelData {
  const sections = new SectionReader(bytes, codec);
  const { order, ...traits } = decodeDescription(sections.nextFields());
  const vocabulary = decodeVocabulary(sections);
  const layers: Layer[] = [];
  for (let contexts = 1, room = LIMITS.ngrams; layers.length < order;) {
    const layer = openLayer(sections, contexts, room);
    room -= contexts = layer.ids.length;
    layers.push(layer);
  }
  ensure(sections.done && layers[0].ids.length === vocabulary.casings.length);
  inflatePage(layers[0], 0);
  resolveUnigrams(layers[0].ids);
  return { traits, vocabulary, layers };
}

/** With as many unigrams as tokens and no gaps between them, each token is one. */
function resolveUnigrams(ids: Uint32Array): void {
  for (let id = 0; id < ids.length; id++) {
    ensure(ids[id] === (id === 0 ? UNRESOLVED : 0));
    ids[id] = id;
  }
}

function decodeDescription(fields: Record<string, unknown>): Traits & { order: number } {
  const { order, recipe, normalized, sentences, skipped, skipsUnknown } = fields;
  ensure(typeof order === 'number' && Number.isInteger(order) && order >= 1 && order <= HIGHEST_ORDER);
  ensure(typeof recipe === 'string' && Array.isArray(skipped) && skipped.every((token) => typeof token === 'string'));
  ensure(typeof normalized === 'boolean' && typeof sentences === 'boolean' && typeof skipsUnknown === 'boolean');
  return { order, recipe, normalized, sentences, skipped, skipsUnknown };
}

/** A section of at most so many 32-bit numbers. */
function decodeTable(sections: SectionReader, most: number, read: 'getUint32' | 'getFloat32'): number[] {
  const bytes = sections.next();
  ensure(bytes.length % NUMBER_BYTES === 0 && bytes.length <= NUMBER_BYTES * most);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: bytes.length / NUMBER_BYTES }, (_, index) => view[read](NUMBER_BYTES * index, true));
}

/** Padding the table makes every code valid without a look at each. */
function decodeValues(sections: SectionReader): Float32Array {
  const values = new Float32Array(CODES);
  values.set(decodeTable(sections, CODES, 'getFloat32'));
  ensure(values.every((value) => Math.abs(value) < LARGEST_LOG));
  return values;
}

function decodeFirsts(sections: SectionReader): Uint32Array {
  const firsts = Uint32Array.from(decodeTable(sections, LIMITS.pages + 1, 'getUint32'));
  ensure(firsts[0] === 0 && firsts.every((first, page) => page === 0 || first >= firsts[page - 1]));
  return firsts;
}

function openLayer(sections: SectionReader, contexts: number, room: number): Layer {
  const [scores, backoffs] = [decodeValues(sections), decodeValues(sections)];
  const [firstContexts, firstNgrams] = [decodeFirsts(sections), decodeFirsts(sections)];
  ensure(firstContexts.length === firstNgrams.length && firstContexts.at(-1) === contexts);
  ensure(firstContexts.every((first, page) => page === 0 || first > firstContexts[page - 1]));
  const ngrams = firstNgrams.at(-1)!;
  ensure(ngrams <= room, 'too large');
  return {
    ...{ scores, backoffs, firstContexts, firstNgrams },
    deflated: Array.from({ length: firstContexts.length - 1 }, () => sections.skip(PAGE_SECTIONS)),
    // These take no memory until they are written to.
    starts: new Uint16Array(contexts),
    backoffCodes: new Uint8Array(contexts),
    ids: new Uint32Array(ngrams),
    scoreCodes: new Uint8Array(ngrams),
  };
}
