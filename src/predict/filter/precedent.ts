import type { Concordance } from '../layers/concordance';
import { NONE } from '../layers/records';
import { partsOf, patternContext, REACH, type TokenPattern } from './pattern';

/** Forms of one word share at least this many first letters, and then differ by no more than an ending. */
const STEM_LETTERS = 3;
const ENDING_LETTERS = 3;
/** How many places of one bigram are read. */
const MOST_PLACES = 50;

function sameStem(a: string, b: string): boolean {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  const [shorter, longer] = [Math.min(a.length, b.length), Math.max(a.length, b.length)];
  return a === b || (shared >= Math.max(STEM_LETTERS, shorter - 1) && longer - shared <= ENDING_LETTERS);
}

/** The ids of the document's forms of a word. */
const formsOf = ({ lexicon }: Concordance, token: string): number[] =>
  lexicon.idsNear(token).filter((id) => sameStem(lexicon.tokens[id], token));

/** Whether the document has a token, or a form of its word that the pattern takes too: `rapid` is no form of `rape`. */
export const usesWord = (document: Concordance, pattern: TokenPattern, token: string, word: string): boolean =>
  document.lexicon.idOf(token) >= 0 ||
  formsOf(document, word).some((id) => pattern.words.has(document.lexicon.tokens[id]));

/** A match of a pattern: its first word, and its last two tokens. */
interface Phrase {
  readonly first: string;
  readonly previous: string;
  readonly token: string;
}

/** Whether the document has a phrase, with whatever modifiers. Its words alone do not count: they have innocent uses. */
export function usesPhrase(document: Concordance, pattern: TokenPattern, { first, previous, token }: Phrase): boolean {
  const last = document.lexicon.idOf(token);
  if (last < 0) return false;
  const elided = partsOf(token).slice(0, -1);
  for (const form of formsOf(document, previous)) {
    let place = document.firstTwin(form, last);
    for (let read = 0; place !== NONE && read < MOST_PLACES; read++, place = document.nextTwin(place)) {
      const tokens = [...tokensBefore(document, place), ...elided];
      const start = pattern.startIn(tokens);
      if (start >= 0 && sameStem(tokens[start], first)) return true;
    }
  }
  return false;
}

function tokensBefore(document: Concordance, place: number): string[] {
  const tokens: string[] = [];
  for (let at = document.before(place); at !== NONE && tokens.length < REACH; at = document.before(at)) {
    tokens.push(document.lexicon.tokens[document.wordAt(at)]);
  }
  return patternContext(tokens.reverse());
}
