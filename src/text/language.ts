import { deu, eng, fin, rus } from 'stopword';

export const LANGUAGES = ['en', 'de', 'fi', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

const stopWords = { en: new Set(eng), de: new Set(deu), fi: new Set(fin), ru: new Set(rus) };

export const stopWordsOf = (language: Language): ReadonlySet<string> => stopWords[language];

/** The language of some folded words, the nearest to the cursor last; undefined if they are too few to tell. */
export function languageOf(words: readonly string[]): Language | 'other' | undefined {
  const counts = LANGUAGES.map((language) => words.filter((word) => stopWords[language].has(word)).length);
  const most = Math.max(...counts);
  return most < 2 ? undefined : LANGUAGES[counts.indexOf(most)];
}
