import type { Share } from '../analyze/evaluate/interval';

export const whole = (number: number): string => Math.round(number).toLocaleString('en');
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Three digits, however small the number. */
export const precise = (number: number): string =>
  number === 0 ? '0' : number < 1e-4 ? number.toExponential(1) : number.toPrecision(3);

export const size = (bytes: number): string =>
  bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;

export const withInterval = ({ value, low, high }: Share): string =>
  `${percent(value)} (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;

/** The shortest ends of some paths that still tell them apart. */
export function shortNames(paths: readonly string[]): string[] {
  const parts = paths.map((path) => path.split(/[\\/]/).filter(Boolean));
  for (let length = 1; parts.some((names) => names.length > length); length++) {
    const ends = parts.map((names) => names.slice(-length).join('/'));
    if (new Set(ends).size === new Set(paths).size) return ends;
  }
  return [...paths];
}
