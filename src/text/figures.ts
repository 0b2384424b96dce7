export const whole = (number: number): string => Math.round(number).toLocaleString('en');
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Three digits, however small the number. */
export const precise = (number: number): string =>
  number === 0 ? '0' : number < 1e-4 ? number.toExponential(1) : number.toPrecision(3);

export const size = (bytes: number): string =>
  bytes < 999_950 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
