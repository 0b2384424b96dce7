import { withoutPack } from '../../models/languages.json';
import type { Clues } from './language-data';
import { DEFAULT_LANGUAGE, packOf, PACKS } from './packs';
import { wordsIn } from './words';

// Evidence is counted in common words.
const SHORT_WORD = 0.7;
export const SPELLING = 0.7;
const ACCENTED_SPELLING = 0.85;
const SCRIPT = 1;
/** A word of plain letters that gives nothing away is a little more likely in the default language. */
const PLAIN_WORD = 0.1;

const REMEMBERED_WORDS = 4096;

const compile = (id: string, { script, words, spelling }: Clues) => ({
  id,
  script,
  letter: new RegExp(`^\\p{Script=${script}}`, 'u'),
  words: new Set(wordsIn(words)),
  spelling: new RegExp(spelling, 'u'),
});

/** Languages without a pack are kept apart, so that stray words of several cannot add up. */
const KNOWN = [
  ...PACKS.map(({ id, language }) => compile(id, language.clues)),
  ...Object.entries(withoutPack).flatMap(([id, clues]) => (packOf(id) ? [] : compile(id, clues))),
];

/** What a word can speak for: each known language, and last, any in a script that none of them uses. */
export const CANDIDATES: readonly string[] = [...KNOWN.map(({ id }) => id), 'other'];

const USUAL_SCRIPT = packOf(DEFAULT_LANGUAGE)!.language.clues.script;

/** Whether a language is written in another script than the default language, so that its letters alone are evidence. */
export const hasOwnScript = (id: string): boolean => KNOWN.some((one) => one.id === id && one.script !== USUAL_SCRIPT);

const USUAL_LETTER = KNOWN.find(({ id }) => id === DEFAULT_LANGUAGE)!.letter;
export const isInUsualScript = (word: string): boolean => USUAL_LETTER.test(word);

/** Whether a word is one of another language's commonest, and not of this one's. Short words begin too many others. */
export function speaksAgainst(word: string, language: string): boolean {
  const listing = KNOWN.filter(({ words }) => words.has(word));
  return word.length > 3 && listing.length > 0 && listing.every(({ id }) => id !== language);
}

const only = (id: string, weight: number): number[] => CANDIDATES.map((other) => (other === id ? weight : 0));

function weigh(word: string): number[] {
  const sharers = KNOWN.filter(({ letter }) => letter.test(word));
  // A lone letter of an alphabet that is used in formulas is a symbol.
  if (sharers.length === 0) return only('other', /^[\p{Script=Greek}µ]$|^\P{L}/u.test(word) ? 0 : SCRIPT);
  const listing = sharers.filter(({ words }) => words.has(word));
  const shown = listing.length > 0 ? listing : sharers.filter(({ spelling }) => spelling.test(word));
  const favour = (languages: typeof KNOWN, weight: number) => [
    ...KNOWN.map((language) => (languages.includes(language) ? weight : 0)),
    0,
  ];
  if (sharers[0].script !== USUAL_SCRIPT) {
    // A spelling that the pack's language lacks outweighs one that it merely shares.
    const foreign = shown.filter(({ id }) => !packOf(id));
    return favour(
      [foreign, shown, sharers].find(({ length }) => length > 0)!,
      SCRIPT,
    );
  }
  if (listing.length > 0) return favour(listing, word.length > 2 ? 1 : word.length > 1 ? SHORT_WORD : SHORT_WORD / 2);
  if (shown.length === 0) return only(DEFAULT_LANGUAGE, PLAIN_WORD);
  return favour(shown, /^[a-z']+$/.test(word) ? SPELLING : ACCENTED_SPELLING);
}

const evidenceByWord = new Map<string, readonly number[]>();

/** How much a folded word speaks for each candidate. The same words come again with each key, so each is weighed once. */
export function evidenceOf(word: string): readonly number[] {
  let evidence = evidenceByWord.get(word);
  if (!evidence) {
    if (evidenceByWord.size === REMEMBERED_WORDS) evidenceByWord.clear();
    evidenceByWord.set(word, (evidence = weigh(word)));
  }
  return evidence;
}
