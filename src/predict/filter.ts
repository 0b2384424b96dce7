import type { Language } from '../languages/packs';
import { isOffensive } from '../text/offensive';
import { fold } from '../text/tokens';
import type { Preferences } from './suggestions';

export type WordFilter = (token: string, language: Language | undefined) => boolean;

/** Says whether a word may be offered. A listed word covers its possessive, and the block list has the last word. */
export function filterFor({ blockedWords, allowedWords, filterOffensive }: Preferences): WordFilter {
  const setOf = (words: readonly string[]) =>
    new Set(words.map((word) => fold(word.trim())).flatMap((token) => [token, `${token}'s`]));
  const [blocked, allowed] = [setOf(blockedWords), setOf(allowedWords)];
  return (token, language) =>
    !blocked.has(token) && (!filterOffensive || allowed.has(token) || !isOffensive(token, language));
}
