import type { CorpusFile } from './file';
import { readText } from './read';
import { tidied } from './text';

export interface Extent {
  readonly lines: number;
  /** Code points. A line end is one, however it is saved. */
  readonly characters: number;
}

export const NO_EXTENT: Extent = { lines: 0, characters: 0 };

const LOW_SURROGATES = /[\udc00-\udfff]/g;

export const together = (a: Extent, b: Extent): Extent => ({
  lines: a.lines + b.lines,
  characters: a.characters + b.characters,
});

function extentOf(text: string): Extent {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
  return { lines, characters: text.length - (text.match(LOW_SURROGATES)?.length ?? 0) };
}

/** In a piece of a prose view, a paragraph is a line. */
export const extentOfProse = (view: string): Extent => extentOf(`${view}\n`.replace(/\n+/g, '\n').replace(/^\n/, ''));

/** Throws if the file is not text. */
export async function extentOfText(file: CorpusFile): Promise<Extent> {
  let [extent, unfinished] = [NO_EXTENT, false];
  for await (const piece of readText(file)) {
    const text = tidied(piece);
    extent = together(extent, extentOf(text));
    if (text) unfinished = !text.endsWith('\n');
  }
  return { ...extent, lines: extent.lines + Number(unfinished) };
}
