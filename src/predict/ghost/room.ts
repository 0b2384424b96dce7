import { cellAtEndOf, isRow, mayBeFirstRow, withoutBlockMarks } from '../../text/columns';
import type { ProseDocument } from '../../text/prose/document';
import { ONLY_CLOSING_MARKS } from '../following';
import type { Offer } from '../offer';

/** How much ghost text a place has room for: none, the rest of the word, or a phrase. */
export type Room = 'none' | 'word' | 'phrase';

/** Lines are looked at this far from the cursor. */
const REACH = 400;
const LINE_END = /\r?\n/;
/** A line of no more than two words may be the first cell of a first row. */
const FIRST_CELL = /^\S+(?: \S+)?$/;

const linesBefore = (prose: ProseDocument, offset: number) =>
  prose.source(Math.max(0, offset - REACH), offset).split(LINE_END);

/** Ghost text takes Tab and pushes the line aside, so it keeps away from where either would get in the way. */
export function roomAt(prose: ProseDocument, offset: number, { spot, following }: Offer, tabSize?: number): Room {
  if (spot.to > offset && (!following.inFront || following.joins)) return 'none';
  const above = linesBefore(prose, offset);
  const line = above.pop()!;
  const [rest, below = ''] = prose.source(offset, Math.min(prose.length, offset + REACH)).split(LINE_END);
  const cell = cellAtEndOf(line, above.at(-1) ?? '');
  // A line that began out of reach is a paragraph.
  const isShort = above.length > 0 || offset <= REACH;
  if (cell === 'narrow' || (isShort && isRow({ above, line: line + rest, below }, tabSize))) return 'none';
  const endsLine = rest.trim() === '' || ONLY_CLOSING_MARKS.test(rest);
  if (!endsLine || cell || mayBeFirstRow(line, tabSize)) return spot.typed ? 'word' : 'none';
  // With no word before it on the line, or after a second space, Tab is meant to indent or align.
  return !/\p{L}/u.test(withoutBlockMarks(line)) || /\s\s$|\t$/.test(line) ? 'none' : 'phrase';
}

/**
 * Whether ghost text would be in the way after what may be a first cell. A further word can wait for the space, and a
 * last letter saves nothing. Only plain text lays out columns so.
 */
export const takesColumnTab = (prose: ProseDocument, offset: number, ghost: string): boolean =>
  prose.syntax === 'plain' &&
  /^[\s,;:-]|^.$/.test(ghost) &&
  FIRST_CELL.test(withoutBlockMarks(linesBefore(prose, offset).at(-1)!));
