/** `spectrum[r]` is how many n-grams of one order have the count `r`, up to `SPECTRUM_LENGTH - 1`. */
export type Spectrum = ArrayLike<number>;
export const SPECTRUM_LENGTH = 7;

/** The arithmetic for one order. An n-gram's score is its share, plus the lower order's part if that is mixed in. */
export interface Formula {
  share(count: number, total: number): number;
  /** From the context's total and how many of its successors have the count one, two, and more. */
  backoff(total: number, once: number, twice: number, more: number): number;
}

export interface Smoothing {
  /** Whether lower orders count the distinct tokens before an n-gram, in place of its occurrences. */
  readonly continuations: boolean;
  /** Whether a score includes the backoff weight times the lower order's score. */
  readonly interpolates: boolean;
  /** Whether scores are probabilities. */
  readonly normalized: boolean;
  formula(order: number, spectrum: Spectrum, highestOrder: number): Formula;
}

/** What KenLM falls back on when a corpus is too small or too repetitive to estimate discounts from. */
const FALLBACK_DISCOUNTS = [0, 0.5, 1, 1.5];

/** Chen and Goodman (1998), equation 26. */
function discountsOf(spectrum: Spectrum): number[] {
  const y = spectrum[1] / (spectrum[1] + 2 * spectrum[2]);
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * y * spectrum[count + 1]) / spectrum[count]);
  const valid = discounts.every((discount, index) => discount > 0 && discount < index + 1);
  return valid ? [0, ...discounts] : FALLBACK_DISCOUNTS;
}

/** Weighted counts fall between whole numbers, and so do their discounts. */
function between(table: readonly number[], count: number): number {
  if (count >= table.length - 1) return table[table.length - 1];
  const whole = Math.floor(count);
  return table[whole] + (count - whole) * (table[whole + 1] - table[whole]);
}

/** Interpolated modified Kneser-Ney. */
export const kneserNey: Smoothing = {
  continuations: true,
  interpolates: true,
  normalized: true,
  formula(_, spectrum) {
    const discounts = discountsOf(spectrum);
    return {
      share: (count, total) => (count - between(discounts, count)) / total,
      backoff: (total, once, twice, more) => (discounts[1] * once + discounts[2] * twice + discounts[3] * more) / total,
    };
  },
};

/** Katz (1987): counts up to five are discounted, as far as the spectrum allows; backoff weights make up the rest. */
export const goodTuring: Smoothing = {
  continuations: false,
  interpolates: false,
  normalized: true,
  formula(order, spectrum) {
    const trusted = SPECTRUM_LENGTH - 1;
    const common = (trusted * spectrum[trusted]) / spectrum[1];
    const discounts = Array.from({ length: trusted + 1 }, (_, count) => {
      const turing = ((count + 1) * spectrum[count + 1]) / (count * spectrum[count]);
      const ratio = (turing - common) / (1 - common);
      return order > 1 && ratio > 0 && ratio < 1 ? count * (1 - ratio) : 0;
    });
    return { share: (count, total) => (count - between(discounts, count)) / total, backoff: () => 1 };
  },
};

/** Brants et al. (2007): no discount, and a fixed price for each step back. */
export const relativeFrequency = (backoff: number): Smoothing => ({
  continuations: false,
  interpolates: false,
  normalized: false,
  formula: () => ({ share: (count, total) => count / total, backoff: () => backoff }),
});

/** Single words only break ties, and speak when nothing else does. */
const LAST_RESORT = 1e-9;

/** A sum of what each order gives. */
const sumOf = (term: (order: number, highestOrder: number) => Formula['share']): Smoothing => ({
  continuations: false,
  interpolates: true,
  normalized: false,
  formula: (order, _, highestOrder) =>
    order === 1
      ? { share: (count, total) => (LAST_RESORT * count) / total, backoff: () => 0 }
      : { share: term(order, highestOrder), backoff: () => 1 },
});

/** Each order's relative frequency counts `weight` times as much as that of the order above. */
export const fixedInterpolation = (weight: number): Smoothing =>
  sumOf((order, highestOrder) => (count, total) => (weight ** (highestOrder - order) * count) / total);

/** Each matching context gives its length squared for each doubling of the count. */
export const points = sumOf((order) => (count) => (order - 1) ** 2 * Math.log2(1 + count));
