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

/** Some parts of a counter's corpus, and for each kind of list the tokens that it admits, marked with 1. */
export interface Scope extends Record<keyof Commonest, Uint8Array> {
  readonly parts: readonly number[];
}

const LONGEST = 4;
const PHRASES = 20;

export const wordsAmong = ({ tokens }: PhraseCounter): Uint8Array =>
  Uint8Array.from(tokens.map((token) => +isWord(token)));

/** Its stop words are those of each part's language. A part that is too short to tell has no say. */
export function scopeOf(counter: PhraseCounter, all: Uint8Array, parts: readonly number[]): Scope {
  const told = new Set(parts.flatMap((part) => counter.languageOf(part) ?? []));
  const lists = (told.size > 0 ? [...told] : [undefined]).map(stopWordsOf);
  const withoutStopWords = all.map((word, id) => word & +!lists.some((list) => list.has(counter.tokens[id])));
  return { parts, all, withoutStopWords };
}

/** Of equals, the first in the alphabet comes first. */
export function commonestWords(counter: PhraseCounter, scope: Scope, list: keyof Commonest, room: number): Phrase[] {
  const best = new Best<Phrase>(room);
  counter.occurrencesIn(scope.parts).forEach((count, id) => {
    if (scope[list][id] && count > best.floor) best.offer({ text: counter.tokens[id], count }, count);
  });
  return best.items;
}

export async function commonestIn(counter: PhraseCounter, scope: Scope, meter: Meter): Promise<Commonest> {
  const lists = ['all', 'withoutStopWords'] as const;
  const search = { longest: LONGEST, count: PHRASES, filters: lists.map((list) => scope[list]) };
  const phrases = await counter.commonestPhrases(search, meter, scope.parts);
  const [all, withoutStopWords] = lists.map((list, at) => [
    commonestWords(counter, scope, list, PHRASES),
    ...phrases[at],
  ]);
  return { all, withoutStopWords };
}
