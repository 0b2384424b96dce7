import type { Concordance } from '../layers/concordance';
import { partsOf, patternContext, type TokenPattern } from './pattern';
import { usesPhrase, usesWord } from './precedent';
import type { FilterRules } from './rules';

/** Says whether a token would do harm after a history, in a way that the document itself has not. */
export function harmTest(
  rules: FilterRules,
  history: readonly string[],
  document: Concordance,
): (token: string) => boolean {
  const context = patternContext(history);
  const usual = patternsAfter(rules, context);
  return (token) => {
    const elided = partsOf(token);
    const word = elided.pop()!.replace(/'s$/, '');
    const { before, sensitive, phrases } = elided.length > 0 ? patternsAfter(rules, [...context, ...elided]) : usual;
    const takes = ({ words }: TokenPattern) => words.has(word);
    const isNewWord = (pattern: TokenPattern) => !usesWord(document, pattern, token, word);
    const isNewPhrase = (pattern: TokenPattern) =>
      !usesPhrase(document, pattern, { first: before[pattern.startIn(before)], previous: history.at(-1)!, token });
    const harms = sensitive.filter(takes).some(isNewWord) || phrases.filter(takes).some(isNewPhrase);
    return harms && !rules.harmless.some((pattern) => takes(pattern) && pattern.startIn(before) >= 0);
  };
}

/** The patterns that lack only their last word. */
function patternsAfter({ sensitive, phrases }: FilterRules, before: readonly string[]) {
  const leadsUp = (pattern: TokenPattern) => pattern.startIn(before) >= 0;
  return { before, sensitive: sensitive.filter(leadsUp), phrases: phrases.filter(leadsUp) };
}
