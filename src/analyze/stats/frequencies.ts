/** A group of words, as a share of the distinct words and as a share of the text. */
export interface Band {
  readonly ofWords: number;
  readonly ofText: number;
}

export interface Frequencies {
  readonly once: Band;
  readonly underTen: Band;
  /** The words that occur at least once in 100,000. */
  readonly common: Band;
  /** Every distinct word, in bins by how often it is seen: once, 2 to 3 times, 4 to 7, and so on. */
  readonly spectrum: readonly { readonly from: number; readonly to: number; readonly words: number }[];
  /** How many of the commonest words make up half of the text, and nine tenths. */
  readonly cover50: number;
  readonly cover90: number;
  /** The share of the text that the commonest `words` make up, at numbers spaced out for a logarithmic axis. */
  readonly coverage: readonly { readonly words: number; readonly share: number }[];
}

const COMMON_ONE_IN = 100_000;
const SPACING = 1.25;

/** Takes how often each distinct word occurs. */
export function frequenciesOf(counts: Uint32Array): Frequencies {
  const sorted = counts.toSorted().reverse();
  const covered = new Float64Array(sorted.length);
  const total = sorted.reduce((sum, count, rank) => (covered[rank] = sum + count), 0);
  const band = (holds: (count: number) => boolean): Band => {
    const members = sorted.filter(holds);
    const text = members.reduce((sum, count) => sum + count, 0);
    return { ofWords: members.length / (sorted.length || 1), ofText: text / (total || 1) };
  };
  const cover = (tenths: number) => covered.findIndex((sum) => 10 * sum >= tenths * total) + 1;
  const binOf = (count: number) => 31 - Math.clz32(count);
  const bins = Array<number>(binOf(sorted[0] ?? 0) + 1).fill(0);
  for (const count of sorted) bins[binOf(count)]++;
  return {
    once: band((count) => count === 1),
    underTen: band((count) => count < 10),
    common: band((count) => count * COMMON_ONE_IN >= total),
    spectrum: bins.map((words, bin) => ({ from: 2 ** bin, to: 2 ** (bin + 1) - 1, words })),
    cover50: cover(5),
    cover90: cover(9),
    coverage: spacedUpTo(sorted.length).map((words) => ({ words, share: covered[words - 1] / total })),
  };
}

function spacedUpTo(last: number): number[] {
  const numbers = [];
  for (let next = 1; next < last; next = Math.max(next + 1, Math.floor(next * SPACING))) numbers.push(next);
  return last > 0 ? [...numbers, last] : [];
}
