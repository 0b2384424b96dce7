import type { Concordance } from '../layers/concordance';
import { NONE } from '../layers/records';
import { patternContext, REACH, type TokenPattern } from './pattern';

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

/** Whether the document has a pattern's word. Another form counts if the pattern takes it too: `rapid` is no `rape`. */
export const usesWord = (document: Concordance, pattern: TokenPattern, token: string): boolean =>
  formsOf(document, token).some((id) => pattern.words.has(document.lexicon.tokens[id]));

/**
 * Whether the document has the phrase that a token would end: the same pattern, from the same first word to this token.
 * Its words alone are not enough, since they have innocent uses.
 */
export function usesPhrase(
  document: Concordance,
  pattern: TokenPattern,
  before: readonly string[],
  token: string,
): boolean {
  const word = document.lexicon.idOf(token);
  if (word < 0) return false;
  const first = before[pattern.startIn(before)];
  for (const previous of formsOf(document, before.at(-1)!)) {
    let place = document.firstTwin(previous, word);
    for (let read = 0; place !== NONE && read < MOST_PLACES; read++, place = document.nextTwin(place)) {
      const tokens = tokensBefore(document, place);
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
