import { stopWordsOf } from '../../languages/words';
import { Best } from '../../ngram/best';
import { isWord } from '../../text/tokens';
import type { Phrase, PhraseCounter } from '../../train/for-analysis';
import type { Meter } from '../../work/progress';

export type { Phrase };

/** The commonest words, bigrams, trigrams and 4-grams, in that order. */
export interface Commonest {
  readonly all: readonly (readonly Phrase[])[];
  /** Those in which no word is a stop word. */
  readonly withoutStopWords: readonly (readonly Phrase[])[];
}

/** For each token of a counter, whether it is a word and whether it is a word but no stop word. */
export interface Glossary {
  readonly words: Uint8Array;
  readonly contentWords: Uint8Array;
}

const LONGEST = 4;
const PHRASES = 20;

export function glossaryOf({ tokens, language }: PhraseCounter): Glossary {
  const words = Uint8Array.from(tokens.map((token) => +isWord(token)));
  const stopWords = stopWordsOf(language);
  return { words, contentWords: words.map((word, id) => word & +!stopWords.has(tokens[id])) };
}

/** The commonest of the admitted words in a part or the whole; of equals, the first in the alphabet. */
export function commonestWords(counter: PhraseCounter, admitted: Uint8Array, room: number, part?: number): Phrase[] {
  const best = new Best<Phrase>(room);
  counter.occurrencesIn(part).forEach((count, id) => {
    if (admitted[id] && count > best.floor) best.offer({ text: counter.tokens[id], count }, count);
  });
  return best.items;
}

export async function commonestIn(
  counter: PhraseCounter,
  glossary: Glossary,
  meter: Meter,
  part?: number,
): Promise<Commonest> {
  const filters = [glossary.words, glossary.contentWords];
  const phrases = await counter.commonestPhrases({ longest: LONGEST, count: PHRASES, filters }, meter, part);
  const [all, withoutStopWords] = filters.map((admitted, index) => [
    commonestWords(counter, admitted, PHRASES, part),
    ...phrases[index],
  ]);
  return { all, withoutStopWords };
}
