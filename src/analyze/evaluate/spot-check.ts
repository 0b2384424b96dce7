import { CODE, endsSentence, isWord, NUMBER } from '../../text/tokens';
import type { Guesser } from './guessers';
import { written, type Paragraph } from './test-text';

/** A long sentence, cut off before its eleventh word. */
export interface SpotSentence {
  readonly context: string;
  readonly word: string;
}

interface SentenceCut {
  readonly paragraph: Paragraph;
  readonly start: number;
  readonly at: number;
}

const SENTENCES = 100;
const LONGER_THAN = 20;
const WORDS_GIVEN = 10;
const GUESSES = 3;
const SHOWN_FOR = new Map([
  [NUMBER, '‹number›'],
  [CODE, '‹code›'],
]);

function placesIn(paragraph: Paragraph): SentenceCut[] {
  const places: SentenceCut[] = [];
  let [start, words] = [1, [] as number[]];
  for (const [at, token] of [...paragraph.tokens, '.'].entries()) {
    if (isWord(token)) words.push(at);
    if (!endsSentence(token)) continue;
    if (words.length > LONGER_THAN) places.push({ paragraph, start, at: words[WORDS_GIVEN] });
    [start, words] = [at + 1, []];
  }
  return places;
}

/** Sentences from all through a text, and a way to put them to a guesser that has not seen it. */
export function spotCheck(paragraphs: readonly Paragraph[]) {
  const all = paragraphs.flatMap(placesIn);
  const count = Math.min(SENTENCES, all.length);
  const places = Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);
  const spots = places.map(({ paragraph: { spellings }, start, at }): SpotSentence => ({
    context: written(spellings, start, at, SHOWN_FOR).replace(/^[\s”’)]+/, ''),
    word: spellings[at],
  }));
  async function guessesOf(guesser: Guesser): Promise<string[][]> {
    const guesses = [];
    for (const { paragraph, at } of places) guesses.push((await guesser.guess(paragraph, at, 0)).slice(0, GUESSES));
    return guesses;
  }
  return { spots, guessesOf };
}
