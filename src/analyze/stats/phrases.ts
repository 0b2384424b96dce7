import { Best } from '../../ngram/best';
import { END, START } from '../../text/tokens';
import { countNgrams, type Counts } from '../../train/count/count-ngrams';
import { Floors } from '../../train/count/floors';
import { CONTEXT, ROW } from '../../train/count/rows';
import { BlockReader, Spill } from '../../train/memory/spill';
import { lengthOf, type Stream } from '../../train/count/id-stream';
import type { Meter } from '../../work/progress';

export interface Phrase {
  readonly text: string;
  readonly count: number;
}

/** The commonest words, bigrams, trigrams and 4-grams, in that order. */
export interface Commonest {
  readonly all: readonly (readonly Phrase[])[];
  /** Those in which no word is a stop word. */
  readonly withoutStopWords: readonly (readonly Phrase[])[];
}

/** The tokens of a stream, and for each whether it is a word and whether it is a word but no stop word. */
export interface Glossary {
  readonly tokens: readonly string[];
  readonly words: Uint8Array;
  readonly contentWords: Uint8Array;
}

const LONGEST = 4;
const PHRASES = 20;
/** In a longer text, phrases seen once are most of the work and none of the answer. */
const TOKENS_FOR_REPEATS = 100_000;
const MOST_PHRASES = 2e6;

/** The commonest of the admitted words; of equals, the first in the alphabet. */
export function commonestWords({ occurrences }: Stream, tokens: readonly string[], admitted: Uint8Array, room: number) {
  const best = new Best<Phrase>(room);
  occurrences.forEach((count, id) => {
    if (admitted[id] && count > best.floor) best.offer({ text: tokens[id], count }, count);
  });
  return best.items;
}

export async function commonestIn(stream: Stream, glossary: Glossary, meter: Meter): Promise<Commonest> {
  const { tokens, words, contentWords } = glossary;
  const [start, end] = [tokens.indexOf(START), tokens.indexOf(END)];
  const settings = { order: LONGEST, vocabularySize: tokens.length, continuations: false, start, end, unknown: -1 };
  const least = lengthOf(stream) > TOKENS_FOR_REPEATS ? 2 : 1;
  const floors = new Floors([0, 0, least, least, least], tokens.length + MOST_PHRASES);
  const spill = new Spill();
  try {
    const counts = await countNgrams(stream, settings, floors, spill, meter);
    const listsOf = (admitted: Uint8Array) => [
      commonestWords(stream, tokens, admitted, PHRASES),
      ...commonestPhrases(counts, tokens, admitted),
    ];
    return { all: listsOf(words), withoutStopWords: listsOf(contentWords) };
  } finally {
    spill.close();
  }
}

/** Rows come depth first, so an n-gram's words are the last seen of each order up to its own. */
function commonestPhrases({ blocks, floors }: Counts, tokens: readonly string[], admitted: Uint8Array): Phrase[][] {
  const best = Array.from({ length: LONGEST - 1 }, () => new Best<Phrase>(PHRASES));
  const path: number[] = [];
  const reader = new BlockReader();
  let admittedLength = 0;
  for (const block of blocks) {
    const rows = reader.floats(block);
    for (let at = 0; at < rows.length; at += ROW) {
      const order = rows[at] | 0;
      if (order === CONTEXT || order > admittedLength + 1) continue;
      const id = (path[order - 1] = rows[at + 1] | 0);
      const count = rows[at + 2];
      admittedLength = order - 1 + admitted[id];
      if (order === 1 || !admitted[id] || count < floors[order] || count <= best[order - 2].floor) continue;
      const words = path.slice(0, order).map((word) => tokens[word]);
      best[order - 2].offer({ text: words.join(' '), count }, count);
    }
  }
  return best.map(({ items }) => items);
}
