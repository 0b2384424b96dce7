import type { LinkedLayer, Quantized } from '../../ngram/encode';
import type { Ngrams } from '../estimate/ngrams';

/** The width of a bin, in the square root of log10: narrow where words are likely and their order matters most. */
export interface Steps {
  readonly scores: number;
  readonly backoffs: number;
}

/** As fine as 256 codes allow. */
export const FINE: Steps = { scores: 0, backoffs: 0 };
export const COARSE: Steps = { scores: 0.02, backoffs: 0.09 };

/** Stands for a score of zero, as in ARPA files. */
export const LOG_ZERO = -99;

const CODES = 256;
/** Factors are first grouped by the top bits of their float, which saves a logarithm for each. */
const SHIFT = 15;
const GROUPS = 1 << (31 - SHIFT);

function quantize(factors: Float32Array, step: number): Quantized {
  const bits = new Uint32Array(factors.buffer, factors.byteOffset, factors.length);
  const sizes = new Uint32Array(GROUPS);
  const sums = new Float64Array(GROUPS);
  for (let at = 0; at < bits.length; at++) {
    sizes[bits[at] >>> SHIFT]++;
    sums[bits[at] >>> SHIFT] += factors[at];
  }
  const { codeOfGroup, values } = binGroups(sizes, sums, step);
  const codes = new Uint8Array(bits.length);
  for (let at = 0; at < bits.length; at++) codes[at] = codeOfGroup[bits[at] >>> SHIFT];
  return { codes, values };
}

function binGroups(sizes: Uint32Array, sums: Float64Array, step: number) {
  const groups: { group: number; place: number }[] = [];
  sizes.forEach((size, group) => {
    if (size === 0 || group === 0) return;
    const log = Math.log10(sums[group] / size);
    groups.push({ group, place: Math.sign(log) * Math.sqrt(Math.abs(log)) });
  });
  const range = groups.length < CODES ? 0 : groups.at(-1)!.place - groups[0].place;
  const width = Math.max(step, range / (CODES - 2));
  const codeOfGroup = new Uint8Array(GROUPS);
  const bins = [{ start: -Infinity, size: 0, sum: 0 }];
  for (const { group, place } of groups) {
    if (place - bins.at(-1)!.start > width) bins.push({ start: place, size: 0, sum: 0 });
    bins.at(-1)!.size += sizes[group];
    bins.at(-1)!.sum += sums[group];
    codeOfGroup[group] = bins.length - 1;
  }
  return {
    codeOfGroup,
    values: Float32Array.from(bins, ({ size, sum }) => (size ? Math.log10(sum / size) : LOG_ZERO)),
  };
}

export const quantizeLayers = (layers: readonly Ngrams[], steps: Steps): LinkedLayer[] =>
  layers.map((layer, depth) => ({
    ...layer,
    scores: quantize(layer.scores, depth === 0 ? steps.scores / 2 : steps.scores),
    backoffs: quantize(layer.backoffs, steps.backoffs),
  }));
