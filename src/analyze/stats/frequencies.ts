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
  /** How many words are seen `count` times, at counts spaced out for a logarithmic axis. */
  readonly spectrum: readonly { readonly count: number; readonly words: number }[];
  /** How many of the commonest words make up half of the text, and nine tenths. */
  readonly cover50: number;
  readonly cover90: number;
  /** The share of the text that the commonest `words` make up, spaced out likewise. */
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
  const seen = new Map<number, number>();
  for (const count of sorted) seen.set(count, (seen.get(count) ?? 0) + 1);
  return {
    once: band((count) => count === 1),
    underTen: band((count) => count < 10),
    common: band((count) => count * COMMON_ONE_IN >= total),
    spectrum: spacedUpTo(sorted[0] ?? 0).flatMap((count) =>
      seen.has(count) ? { count, words: seen.get(count)! } : [],
    ),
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
