import { languageOf } from '../../languages/identify';
import type { Language } from '../../languages/packs';
import { isWord } from '../../text/tokens';
import { commonestOf, type TokenCounts } from './word-counts';

const TOKENS_TO_TELL_LANGUAGE = 40;

/** The language of the commonest words, if it is one that Foreword knows. */
export function languageOfCounts(counts: TokenCounts): Language | undefined {
  const ids = Array.from({ length: counts.tokens.size }, (_, id) => id);
  const commonest = commonestOf(counts, ids, TOKENS_TO_TELL_LANGUAGE).map((id) => counts.tokens.textOf(id));
  const language = languageOf(commonest.filter(isWord).reverse());
  return language === 'other' ? undefined : language;
}
