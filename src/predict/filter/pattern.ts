import type { Pattern } from '../../languages/filter-data';
import { elisionOf } from '../../text/elision';
import type { WordSet } from './word-set';

interface Slot {
  readonly words: WordSet;
  /** How many tokens an optional slot takes at most. Missing if it takes exactly one. */
  readonly most: number | undefined;
}

/** No pattern reaches further back than this many tokens. */
export const REACH = 40;
const SKIPPED = new Set('“”’()');

/** A token's words: an elided one, as in `l'arbre`, is a word of its own. */
export function partsOf(token: string): string[] {
  const elision = elisionOf(token);
  return elision && elision !== token ? [elision, token.slice(elision.length)] : [token];
}

/** The end of a context, as patterns read it. */
export const patternContext = (tokens: readonly string[], reach = REACH): string[] =>
  tokens.slice(-reach).flatMap((token) => (SKIPPED.has(token) ? [] : partsOf(token)));

/** A word in a context. The context is matched apart from the word, since it stays while many words are tried. */
export class TokenPattern {
  readonly words: WordSet;
  private readonly slots: readonly Slot[];

  constructor(pattern: Pattern, setOf: (entries: string) => WordSet) {
    const slots = pattern.split(' ').map((slot): Slot => {
      const [entries, most] = slot.split('~');
      return { words: setOf(entries.replaceAll(',', ' ')), most: most ? Number(most) : undefined };
    });
    this.words = slots.pop()!.words;
    this.slots = slots;
  }

  /** Where the pattern begins, if the tokens before `end` lead up to its word; otherwise -1. */
  startIn(tokens: readonly string[], end = tokens.length): number {
    return this.match(this.slots.length - 1, tokens, end);
  }

  /** Whether the token at an index is its word, in its context. */
  endsAt(tokens: readonly string[], index: number): boolean {
    return this.words.has(tokens[index]) && this.startIn(tokens, index) >= 0;
  }

  private match(slot: number, tokens: readonly string[], end: number): number {
    if (slot < 0) return end;
    const { words, most } = this.slots[slot];
    for (let taken = 0; ; taken++) {
      const start = most !== undefined || taken === 1 ? this.match(slot - 1, tokens, end - taken) : -1;
      if (start >= 0) return start;
      if (taken === (most ?? 1) || taken === end || !words.has(tokens[end - taken - 1])) return -1;
    }
  }
}
