import type { Language } from '../../languages/packs';
import { Best } from '../../ngram/best';
import { END, fold, isWord, START } from '../../text/tokens';
import type { Meter } from '../../work/progress';
import { BlockReader, Spill } from '../memory/spill';
import type { Selection } from '../tokenize/paragraphs';
import type { Corpus } from '../tokenize/tokenized-corpus';
import { SENTENCE_END } from './choose-words';
import { countNgrams, type Counts } from './count-ngrams';
import { Floors } from './floors';
import { FULL_WEIGHT, lengthOf, type Stream, streamOf } from './id-stream';
import { languageOfCounts } from './language';
import { CONTEXT, ID, OCCURRENCES, ROW } from './rows';

export interface Phrase {
  readonly text: string;
  readonly count: number;
}

export interface PhraseSearch {
  /** The most words in a phrase. */
  readonly longest: number;
  /** How many phrases to list of each length. */
  readonly count: number;
  /** Each gives lists of its own, made of the words whose ids it marks with 1. */
  readonly filters: readonly Uint8Array[];
}

/** In a longer text, phrases seen once are most of the work and none of the answer. */
const TOKENS_FOR_REPEATS = 100_000;
const MOST_PHRASES = 2e6;

/**
 * Counts the words and phrases of a corpus, in any of its parts. A phrase ends at any mark, number or code, so that it
 * is one that was written.
 */
export class PhraseCounter {
  /** The folded words in alphabetical order, with `START` and `END`. */
  readonly tokens: readonly string[];
  private readonly parts: readonly Stream[];
  private readonly spill = new Spill();

  constructor(corpus: Corpus, parts: number, selection: Selection) {
    const folded = Array.from({ length: corpus.spellings.size }, (_, id) => fold(corpus.spellings.textOf(id)));
    const tokens = (this.tokens = [START, END, ...new Set(folded.filter(isWord))].sort());
    const ids = new Map(tokens.map((token, id) => [token, id]));
    const roles = Int32Array.from(folded.map((token) => ids.get(token) ?? SENTENCE_END));
    const choice = { words: { tokens, spellings: tokens, capitalShares: [] }, roles, skipped: [] };
    this.parts = Array.from({ length: parts }, (_, index) => {
      const pieces = corpus.pieces.filter(({ part }) => part === index);
      return streamOf({ ...corpus, pieces }, selection, () => FULL_WEIGHT, choice, this.spill);
    });
  }

  /** The language of a part's commonest words. */
  languageOf(part: number): Language | undefined {
    const { tokens } = this;
    const weighted = this.parts[part].occurrences.filter((count) => count > 0);
    const seen = tokens.filter((_, id) => this.parts[part].occurrences[id] > 0);
    return languageOfCounts({ tokens: { size: seen.length, textOf: (id) => seen[id] }, weighted });
  }

  /** How often each token occurs in some parts. */
  occurrencesIn(parts: readonly number[]): Uint32Array {
    const sums = new Uint32Array(this.tokens.length);
    for (const part of parts) this.parts[part].occurrences.forEach((count, id) => (sums[id] += count));
    return sums;
  }

  /** For each filter, the commonest phrases of two words, of three, and so on. */
  async commonestPhrases(search: PhraseSearch, meter: Meter, parts: readonly number[]): Promise<Phrase[][][]> {
    const { tokens } = this;
    const stream = { runs: parts.flatMap((part) => this.parts[part].runs), occurrences: this.occurrencesIn(parts) };
    const [start, end, order] = [tokens.indexOf(START), tokens.indexOf(END), search.longest];
    const settings = { order, vocabularySize: tokens.length, continuations: false, start, end, unknown: -1 };
    const least = lengthOf(stream) > TOKENS_FOR_REPEATS ? 2 : 1;
    const floors = new Floors([0, 0, ...Array<number>(order - 1).fill(least)], tokens.length + MOST_PHRASES);
    const spill = new Spill();
    try {
      const counts = await countNgrams(stream, settings, floors, spill, meter);
      return search.filters.map((admitted) => commonestIn(counts, tokens, admitted, search));
    } finally {
      spill.close();
    }
  }

  /** Frees its temporary file. */
  close(): void {
    this.spill.close();
  }
}

/** Rows come depth first, so an n-gram's words are the last seen of each order up to its own. */
function commonestIn(
  { blocks, floors }: Counts,
  tokens: readonly string[],
  admitted: Uint8Array,
  search: PhraseSearch,
): Phrase[][] {
  const best = Array.from({ length: search.longest - 1 }, () => new Best<Phrase>(search.count));
  const path: number[] = [];
  const reader = new BlockReader();
  let admittedLength = 0;
  for (const block of blocks) {
    const rows = reader.floats(block);
    for (let at = 0; at < rows.length; at += ROW) {
      const order = rows[at] | 0;
      if (order === CONTEXT || order > admittedLength + 1) continue;
      const id = (path[order - 1] = rows[at + ID] | 0);
      const count = rows[at + OCCURRENCES];
      admittedLength = order - 1 + admitted[id];
      if (order === 1 || !admitted[id] || count < floors[order] || count <= best[order - 2].floor) continue;
      const words = path.slice(0, order).map((word) => tokens[word]);
      best[order - 2].offer({ text: words.join(' '), count }, count);
    }
  }
  return best.map(({ items }) => items);
}
