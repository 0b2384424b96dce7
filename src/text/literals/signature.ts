import { withoutBlockMarks } from '../columns';
import type { PlacedLiteral } from './literal';

/** A line of a signature is shorter than any that was wrapped. */
export const LONGEST_SIGNATURE_LINE = 50;
export const MOST_SIGNATURE_LINES = 9;

/** Plain words in small letters are no name, title or address. */
const RUNS_ON = /^\p{Ll}[\p{L} ]*$/u;

/** Whether some lines begin as the end of a letter does, with a few words and a comma above a name. */
export const hasSignOff = (text: string): boolean => /^\S+(?: \S+){0,3},\s*\n\p{Lu}/u.test(text);

/** The short lines that end a text, from each of them but the last on: a writer may begin at any. */
export function signaturesIn(source: string): PlacedLiteral[] {
  const end = source.trimEnd().length;
  const starts: number[] = [];
  for (let to = end, lines = 0; to > 0 && lines < MOST_SIGNATURE_LINES; lines++) {
    const from = source.lastIndexOf('\n', to - 1) + 1;
    const line = source.slice(from, to).trim();
    // A list, a heading, a table or code is no signature, and a sentence is still the letter's body.
    if (
      line.length > LONGEST_SIGNATURE_LINE ||
      /[|`{}]|\p{Ll}{4}[.?!]$/u.test(line) ||
      isListed(line) ||
      RUNS_ON.test(line)
    )
      break;
    if (line !== '') starts.push(from);
    to = from - 1;
  }
  return starts
    .slice(1)
    .map((from) => ({ kind: 'signature', text: source.slice(from, end).replaceAll('\r', ''), from }));
}

const isListed = (line: string): boolean => withoutBlockMarks(line) !== line && !/^\+?\d/.test(line);
