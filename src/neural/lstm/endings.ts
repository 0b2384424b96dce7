import { UNKNOWN } from '../../text/tokens';

const LONGEST_ENDING = 3;
/** An ending tells of a word's form only if this many letters stand before it. */
const SHORTEST_STEM = 2;

/** The tokens that could stand for a word that a network does not know, longest first: `<unk>ing`, `<unk>ng`, `<unk>g`. */
export function endingsOf(word: string): string[] {
  const letters = [...word];
  const longest = Math.max(0, Math.min(LONGEST_ENDING, letters.length - SHORTEST_STEM));
  return Array.from({ length: longest }, (_, cut) => UNKNOWN + letters.slice(cut - longest).join(''));
}

/** The id that a token is read as: its own, or else that of its longest known ending, or else that of `UNKNOWN`. */
export function readingOf(token: string, ids: ReadonlyMap<string, number>): number {
  return ids.get(token) ?? ids.get(endingsOf(token).find((ending) => ids.has(ending)) ?? UNKNOWN)!;
}
