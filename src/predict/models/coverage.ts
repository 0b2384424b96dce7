import type { Model } from '../../ngram/model';
import { isWord } from '../../text/tokens';
import type { Lexicon } from '../layers/lexicon';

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

/** Novelty is taken over this many tokens, and starts as if one of so many words had been new. */
const NOVELTY_TOKENS = 150;
const PRIOR_WORDS = 40;

/** The share of the last words that no model knew and that the document has only once: how often to expect another. */
export function noveltyOf(models: readonly Model[], tokens: readonly string[], lexicon: Lexicon): number {
  const recent = tokens.slice(-NOVELTY_TOKENS);
  const isNew = (token: string) =>
    lexicon.counts[lexicon.idOf(token)] === 1 &&
    isWord(token) &&
    models.every(({ vocabulary }) => vocabulary.idOf(token) < 0);
  return (recent.filter(isNew).length + 1) / (recent.length + PRIOR_WORDS);
}
