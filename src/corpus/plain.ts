import { shareablePieces } from '../text/private/shareable';
import { proseOf, proseOfLines } from '../text/prose/prose';
import type { Source } from './source';
import { decoded, inPieces, tidied } from './text';
import { unwrapped, wrappingOf } from './wrapping';

/** Whether a line end in plain text falls inside a paragraph or ends an item. With 'auto', each file decides. */
export type Lines = 'auto' | 'wrapped' | 'items';

/** The shareable prose of a plain text file of any size. */
export const plainProse = ({ chunks, path }: Source, lines: Lines): AsyncIterable<string> =>
  proseOfPlainText(decoded(chunks), path, lines);

type Texts = AsyncIterable<string> | Iterable<string>;

export async function* proseOfPlainText(texts: Texts, path: string, lines: Lines): AsyncIterable<string> {
  const pieces = linesOf(texts);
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

async function* linesOf(texts: Texts): AsyncGenerator<string, undefined> {
  for await (const piece of inPieces(texts)) yield tidied(piece);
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
