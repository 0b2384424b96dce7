import { DEFAULT_LANGUAGE, type Language, packOf, PACKS } from './packs';

type WordListName = 'stopWords' | 'abbreviations' | 'contractions';

export const wordsIn = (list = ''): string[] => list.split(/\s+/).filter(Boolean);

const sets = new Map<string, ReadonlySet<string>>();

/** One of a pack's lists of words. With no language, it is those of all packs together. */
export function wordsOf(list: WordListName, language?: Language): ReadonlySet<string> {
  const key = `${list} ${language}`;
  let words = sets.get(key);
  if (!words) {
    const pack = packOf(language);
    sets.set(key, (words = new Set((pack ? [pack] : PACKS).flatMap((one) => wordsIn(one.language[list])))));
  }
  return words;
}

/** A language without a pack gets the default language's. */
export const stopWordsOf = (language: Language | undefined): ReadonlySet<string> =>
  wordsOf('stopWords', packOf(language)?.id ?? DEFAULT_LANGUAGE);
