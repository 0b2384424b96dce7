import type { Layer, ModelData, Quantized, Traits } from './data';
import { ensure, HIGHEST_ORDER, LIMITS, ModelError } from './format';
import { decodeNumbers } from './numbers';
import { SectionReader } from './sections';
import { decodeVocabulary } from './vocabulary-sections';

export { buffersOf, type ModelData } from './data';
export { ModelError };

const LONGEST_DESCRIPTION = 1 << 20;
const CODES = 256;

/** Reads a model file, which may come from anyone. Whatever this returns is safe to look up in. */
export function decodeModel(bytes: Uint8Array): ModelData {
  const sections = new SectionReader(bytes);
  const { order, ...traits } = decodeDescription(sections.next());
  const vocabulary = decodeVocabulary(sections);
  const layers = [decodeUnigrams(sections, vocabulary.casings.length)];
  let links = new Uint32Array(vocabulary.casings.length);
  let room = LIMITS.ngrams - links.length;
  while (layers.length < order) {
    const lower = layers.at(-1)!;
    const starts = decodeStarts(sections, lower.ids.length, room);
    const ids = new Uint32Array(starts.at(-1)!);
    decodeNumbers(sections.next(ids.length), sections.next(), ids);
    links = resolveGaps(ids, starts, lower, links);
    const scores = decodeQuantized(sections, ids.length);
    layers.push({ starts, ids, scores, backoffs: spread(decodeQuantized(sections), starts) });
    room -= ids.length;
  }
  ensure(sections.done);
  return { traits, vocabulary, layers };
}

function decodeDescription(bytes: Uint8Array): Traits & { order: number } {
  ensure(bytes.length <= LONGEST_DESCRIPTION, 'too large');
  let fields: Record<string, unknown>;
  try {
    fields = { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
  } catch {
    throw new ModelError('damaged');
  }
  const { order, recipe, normalized, sentences, skipped, skipsUnknown } = fields;
  ensure(typeof order === 'number' && Number.isInteger(order) && order >= 1 && order <= HIGHEST_ORDER);
  ensure(typeof recipe === 'string' && Array.isArray(skipped) && skipped.every((token) => typeof token === 'string'));
  ensure(typeof normalized === 'boolean' && typeof sentences === 'boolean' && typeof skipsUnknown === 'boolean');
  return { order, recipe, normalized, sentences, skipped, skipsUnknown };
}

function decodeQuantized(sections: SectionReader, length?: number): Quantized {
  const table = sections.next();
  ensure(table.length % 4 === 0 && table.length <= 4 * CODES);
  // Padding the table makes every code valid without a look at each.
  const values = new Float32Array(CODES);
  const view = new DataView(table.buffer, table.byteOffset);
  for (let code = 0; code < table.length / 4; code++) values[code] = view.getFloat32(4 * code, true);
  ensure(values.every((value) => Math.abs(value) < 100));
  return { values, codes: sections.next(length) };
}

function decodeUnigrams(sections: SectionReader, size: number): Layer {
  return {
    starts: Uint32Array.of(0, size),
    backoffs: { codes: new Uint8Array(1), values: new Float32Array(1) },
    ids: new Uint32Array(size).map((_, id) => id),
    scores: decodeQuantized(sections, size),
  };
}

function decodeStarts(sections: SectionReader, contexts: number, room: number): Uint32Array {
  const starts = new Uint32Array(contexts + 1);
  decodeNumbers(sections.next(contexts), sections.next(), starts.subarray(1));
  for (let context = 1, sum = 0; context <= contexts; context++) {
    starts[context] = sum += starts[context];
    if (sum > room) throw new ModelError('too large');
  }
  return starts;
}

/** Turns gaps among the successors of each context's suffix into ids, in place, and returns the n-grams' links. */
function resolveGaps(ids: Uint32Array, starts: Uint32Array, lower: Layer, contextLinks: Uint32Array) {
  const { starts: lowerStarts, ids: lowerIds } = lower;
  const links = new Uint32Array(ids.length);
  for (let context = 0, at = 0; context < contextLinks.length; context++) {
    const end = starts[context + 1];
    if (at === end) continue;
    const limit = lowerStarts[contextLinks[context] + 1];
    for (let link = lowerStarts[contextLinks[context]]; at < end; at++, link++) {
      link += ids[at];
      if (link >= limit) throw new ModelError('damaged');
      links[at] = link;
    }
  }
  // A loop of its own lets the processor overlap these scattered reads.
  for (let at = 0; at < ids.length; at++) ids[at] = lowerIds[links[at]];
  return links;
}

/** The file has backoff weights only for contexts with successors. */
function spread({ values, codes: listed }: Quantized, starts: Uint32Array): Quantized {
  const codes = new Uint8Array(starts.length - 1);
  let next = 0;
  for (let context = 0; context < codes.length; context++) {
    if (starts[context + 1] > starts[context]) codes[context] = listed[next++];
  }
  ensure(next === listed.length);
  return { values, codes };
}
