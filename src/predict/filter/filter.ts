import type { Language } from '../../languages/packs';
import type { Concordance } from '../layers/concordance';
import type { Preferences } from '../suggestions';
import { type Begun, guessesGender } from './gender';
import { harmTest } from './harm';
import { isOffensive } from './offensive';
import { rulesFor } from './rules';
import { WordList } from './word-list';

/** Which words may follow one context. It reads only text, so it holds for whatever layer proposes them. */
export interface ContextFilter {
  /** Whether a word may be offered at all. */
  admits(token: string): boolean;
  /** Whether it would guess a gender, which the list may do and ghost text may not. */
  guessesGender(token: string, begun: Begun): boolean;
}

/** `language` is missing for one that has no pack. */
export type WordFilter = (
  history: readonly string[],
  language: Language | undefined,
  document: Concordance,
) => ContextFilter;

/** The block list has the last word; the allow list and the setting lift everything else. */
export function filterFor({ blockedWords, allowedWords, filterOffensive }: Preferences): WordFilter {
  const [blocked, allowed] = [new WordList(blockedWords), new WordList(allowedWords)];
  return (history, language, document) => {
    const packs = filterOffensive ? rulesFor(language) : [];
    const tests = packs.map((rules) => harmTest(rules, history, document));
    const lifted = (token: string) => !filterOffensive || allowed.has(history, token);
    const isAdmitted = (token: string) =>
      !blocked.has(history, token) &&
      (lifted(token) || !(isOffensive(token, language) || tests.some((harms) => harms(token))));
    // The list and the ghost text ask about the same words, at each of their letters.
    const verdicts = new Map<string, boolean>();
    return {
      admits: (token) => verdicts.get(token) ?? verdicts.set(token, isAdmitted(token)).get(token)!,
      guessesGender: (token, begun) =>
        language !== undefined && !lifted(token) && guessesGender(packs[0], history, token, begun),
    };
  };
}
