import type { Failure } from '../corpus/failure';

/** The error for sources that gave no words, with the first reason why. */
export function noProse(names: readonly string[], failures: readonly Failure[], sample = 100): Error {
  const where = names.length > 3 ? `any of the ${names.length} sources` : names.join(', ');
  const cause = failures.length > 0 ? `; ${failures[0].path}: ${failures[0].cause}` : '';
  return new Error(`no prose in ${sample < 100 ? `a ${sample}% sample of ` : ''}${where}${cause}`);
}
