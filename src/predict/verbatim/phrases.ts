import { isWordCharacter } from '../../text/characters';
import type { Verbatim } from './literals';

const FEWEST_LETTERS = 2;
/** A start that more than this share of all words have says too little: `Th` and `The` do, `Ki` and `Ann` do not. */
const COMMONEST_START = 0.003;
const BEGUN = 0.9;
const PERHAPS_BEGUN = 0.2;

/** How much of a phrase the text ends with, from the start of a word. A small first letter may be a capital there. */
function typedOf(phrase: string, text: string): number {
  const initials = [phrase[0], phrase[0].toUpperCase()];
  for (let typed = Math.min(phrase.length - 1, text.length); typed > 0; typed--) {
    const at = text.length - typed;
    const isStart = initials.includes(text[at]) && !isWordCharacter(text.codePointAt(at - 1));
    if (isStart && text.endsWith(phrase.slice(1, typed))) return typed;
  }
  return 0;
}

/** The writer's remembered phrases that a text ends with the start of. `shareOf` tells how many words start so. */
export function phrasesAfter(text: string, phrases: readonly string[], shareOf: (start: string) => number): Verbatim[] {
  const begun = phrases.flatMap((written) => {
    const phrase = written.trim().replaceAll('\r', '');
    const typed = phrase ? typedOf(phrase, text) : 0;
    // Of two that are typed as far, one that was begun in its own case comes first.
    const fit = 2 * typed + Number(text.at(-typed) === phrase[0]);
    return typed > 0 ? { text: text.slice(-typed) + phrase.slice(typed), typed, fit } : [];
  });
  const furthest = begun.filter(({ fit }) => begun.every((other) => other.fit <= fit));
  return furthest.map(({ text: whole, typed }) => {
    const isTelling = typed >= FEWEST_LETTERS && shareOf(whole.slice(0, typed).trimEnd()) <= COMMONEST_START;
    return {
      text: whole,
      typed,
      probability: (isTelling ? BEGUN : PERHAPS_BEGUN) / furthest.length,
      origin: 'phrases',
    };
  });
}
