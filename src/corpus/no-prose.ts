import type { Failure } from './failure';

/** The error for sources that gave no words, with the first reason why. */
export function noProse(names: readonly string[], failures: readonly Failure[], sample = 100): Error {
  const where = names.length > 3 ? `any of the ${names.length} sources` : names.join(', ');
  const others = failures.length > 1 ? ` (and ${failures.length - 1} more could not be read)` : '';
  const cause = failures.length > 0 ? `; ${failures[0].path}: ${failures[0].cause}${others}` : '';
  return new Error(`no prose in ${sample < 100 ? `a ${sample}% sample of ` : ''}${where}${cause}`);
}
