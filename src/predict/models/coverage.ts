import type { Model } from '../../ngram/model';

/** A model is taken to be in a text's language if it knows this share of the words. */
const LEAST_KNOWN = 0.6;
/** Words this short are mostly articles and the like, which even a small corpus has. */
const SHORT_WORD = 3;

/** Whether a model is in the language of some words. A run of rare words does not count against it. */
export function knowsLanguageOf({ vocabulary }: Model, words: readonly string[]): boolean {
  const knowsMost = (some: readonly string[]) =>
    some.filter((word) => vocabulary.idOf(word) >= 0).length >= LEAST_KNOWN * some.length;
  const short = words.filter(({ length }) => length <= SHORT_WORD);
  return knowsMost(words) || (short.length > 1 && knowsMost(short));
}
