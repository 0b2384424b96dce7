import { shareablePieces } from '../text/private/shareable';
import { proseOf, proseOfLines } from '../text/prose/prose';
import type { Source } from './source';
import { decoded, inPieces, tidied } from './text';
import { unwrapped, wrappingOf } from './wrapping';

/** Whether a line end in plain text falls inside a paragraph or ends an item. With 'auto', each file decides. */
export type Lines = 'auto' | 'wrapped' | 'items';

/** The shareable prose of plain text of any size. */
export async function* plainProse({ chunks, path }: Source, lines: Lines): AsyncIterable<string> {
  const pieces = linesOf(chunks);
  const { value: first = '' } = await pieces.next();
  const wrapping = lines === 'auto' ? wrappingOf(first) : undefined;
  async function* all(): AsyncIterable<string> {
    yield first;
    yield* pieces;
  }
  // Private places are found before lines are joined, which would hide the rows of a table.
  const shared = shareablePieces(all(), path);
  if (lines === 'wrapped') for await (const piece of atBlankLines(shared)) yield proseOf(piece, 'plain');
  else for await (const piece of wrapping ? inPieces(unwrapped(shared, wrapping)) : shared) yield proseOfLines(piece);
}

async function* linesOf(chunks: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  for await (const piece of inPieces(decoded(chunks))) yield tidied(piece);
}

/** Moves the unfinished paragraph at the end of each piece to the next. */
async function* atBlankLines(pieces: AsyncIterable<string>): AsyncIterable<string> {
  let rest = '';
  for await (const piece of pieces) {
    const end = piece.lastIndexOf('\n\n') + 1 || piece.length;
    yield rest + piece.slice(0, end);
    rest = piece.slice(end);
  }
  yield rest;
}
