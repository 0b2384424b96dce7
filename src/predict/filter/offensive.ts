import { type Language, PACKS } from '../../languages/packs';
import { rulesOf } from './rules';
import { WordSet } from './word-set';

let anywhere: readonly { offensive: WordSet; ordinary: WordSet }[] | undefined;

/**
 * Whether a folded word is a slur or an obscenity, which is never volunteered. People swear in other languages too, but
 * only another language's unmistakable words count, since the rest may be ordinary in this one.
 */
export function isOffensive(token: string, language?: Language): boolean {
  if (token.includes("'")) return token.split("'").some((part) => isOffensive(part, language));
  anywhere ??= PACKS.map(({ filter }) => ({
    offensive: new WordSet(filter.offensiveAnywhere),
    ordinary: new WordSet(filter.ordinary),
  }));
  const own = language === undefined ? undefined : rulesOf(language);
  const listed =
    own?.offensive.has(token) ||
    anywhere.some(({ offensive, ordinary }) => offensive.has(token) && !ordinary.has(token));
  return listed && !own?.ordinary.has(token);
}
