import type { FilterData } from '../languages/filter-data';
import { type Language, PACKS } from '../languages/packs';

/** One expression for many entries. Those that start a word share an anchor, so they are tried at one place only. */
function anyOf(entries: readonly string[]): RegExp {
  const closed = entries.map((entry) => (entry.endsWith('*') ? entry.slice(0, -1) : `${entry}$`));
  const starts = closed.filter((entry) => !entry.startsWith('*'));
  const insides = closed.filter((entry) => entry.startsWith('*')).map((entry) => entry.slice(1));
  return new RegExp([`^(${starts.join('|')})`, ...insides].join('|').replaceAll('(', '(?:'));
}

const compile = ({ offensive, ordinary }: FilterData) => ({ offensive: anyOf(offensive), ordinary: anyOf(ordinary) });

const FILTERS = Object.fromEntries(PACKS.map(({ id, filter }) => [id, compile(filter)]));
const ALL_FILTERS = Object.values(FILTERS);

/**
 * Whether a folded word is a slur or an obscenity, which is never volunteered. Every language's list applies, since
 * people swear in other languages too, except to words that are ordinary in the language given.
 */
export function isOffensive(token: string, language?: Language): boolean {
  const word = /['ё]/.test(token) ? token.replace(/'.*/, '').replaceAll('ё', 'е') : token;
  const listed = ALL_FILTERS.some(({ offensive, ordinary }) => offensive.test(word) && !ordinary.test(word));
  return listed && !(language && FILTERS[language].ordinary.test(word));
}
