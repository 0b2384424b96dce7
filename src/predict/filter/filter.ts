import type { Language } from '../../languages/packs';
import type { Concordance } from '../layers/concordance';
import type { Preferences } from '../suggestions';
import { type Begun, guessesGender } from './gender';
import { isOffensive } from './offensive';
import { patternContext, type TokenPattern } from './pattern';
import { usesPhrase, usesWord } from './precedent';
import { type FilterRules, rulesFor } from './rules';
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
  const filterAfter: WordFilter = (history, language, document) => {
    const packs = filterOffensive ? rulesFor(language) : [];
    const tests = packs.map((rules) => harmTest(rules, patternContext(history), document));
    const lifted = (token: string) => !filterOffensive || allowed.has(history, token);
    return {
      admits: (token) =>
        !blocked.has(history, token) &&
        (lifted(token) || !(isOffensive(token, language) || tests.some((harms) => harms(token)))),
      guessesGender: (token, begun) =>
        language !== undefined && !lifted(token) && guessesGender(packs[0], history, token, begun),
    };
  };
  // A history belongs to one document and lasts while a word is typed, so its patterns are matched once for the word.
  const known = new WeakMap<readonly string[], { language: Language | undefined; filter: ContextFilter }>();
  return (history, language, document) => {
    let last = known.get(history);
    if (!last || last.language !== language)
      known.set(history, (last = { language, filter: filterAfter(history, language, document) }));
    return last.filter;
  };
}

/** Says whether a word would do harm after these tokens, in a way that the document itself has not. */
function harmTest(rules: FilterRules, before: readonly string[], document: Concordance): (token: string) => boolean {
  const leadsUp = (pattern: TokenPattern) => pattern.startIn(before) >= 0;
  const [sensitive, phrases] = [rules.sensitive.filter(leadsUp), rules.phrases.filter(leadsUp)];
  return (token) => {
    const word = token.replace(/'s$/, '');
    const takes = ({ words }: TokenPattern) => words.has(word);
    const harms =
      sensitive.some((pattern) => takes(pattern) && !usesWord(document, pattern, word)) ||
      phrases.some((pattern) => takes(pattern) && !usesPhrase(document, pattern, before, token));
    return harms && !rules.harmless.some((pattern) => takes(pattern) && leadsUp(pattern));
  };
}
