import type { ProseDocument } from '../../text/prose/document';
import type { Spot } from '../layers/counted-view';

/** How much ghost text a place has room for: none, the rest of the word, or a phrase. */
export type Room = 'none' | 'word' | 'phrase';

/** Lines are looked at this far from the cursor. */
const REACH = 400;
/** Quote marks, bullets, task boxes and item numbers, as far as they are typed. */
const BLOCK_MARKS = /^(?:[\s>#*+•-]|\[.?\]|(?:\d+|\p{L})[.)])*/u;

const hasColumns = (line = '') => line.replace(BLOCK_MARKS, '').includes('\t');

/** Ghost text takes Tab and pushes the line aside, so it keeps away from where either would get in the way. */
export function roomAt(prose: ProseDocument, offset: number, { to, typed }: Spot): Room {
  if (to > offset) return 'none';
  const lines = prose.source(Math.max(0, offset - REACH), offset).split('\n');
  const line = lines.at(-1)!;
  const rest = /^.*/.exec(prose.source(offset, Math.min(prose.length, offset + REACH)))![0];
  if (hasColumns(line + rest) || hasColumns(lines.at(-2))) return 'none';
  if (rest.trim() !== '') return typed ? 'word' : 'none';
  // With no word before it on the line or in the cell, or after a second space, Tab is meant to indent or align.
  const indents = !/\p{L}/u.test(line.replace(BLOCK_MARKS, '')) || /(?:\s\s|\|\s?)$/.test(line);
  return indents ? 'none' : 'phrase';
}
