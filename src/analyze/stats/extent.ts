import type { CorpusFile } from '../../corpus/file';
import { readProse, readText } from '../../corpus/read';
import { tidied } from '../../corpus/text';

export interface Extent {
  lines: number;
  /** Code points. A line end is one, however it is saved. */
  characters: number;
}

const LOW_SURROGATES = /[\udc00-\udfff]/g;

/** A file that is not text, such as a PDF, is measured by its prose: a paragraph is a line. */
export const extentOf = (file: CorpusFile): Promise<Extent> =>
  measure(readText(file), tidied).catch(() =>
    measure(readProse(file, { onFailure() {} }), (view) => view.replace(/\n+/g, '\n').replace(/^\n/, '')),
  );

async function measure(pieces: AsyncIterable<string>, clean: (piece: string) => string): Promise<Extent> {
  let [lines, characters, unfinished] = [0, 0, false];
  for await (const piece of pieces) {
    const text = clean(piece);
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) lines++;
    characters += text.length - (text.match(LOW_SURROGATES)?.length ?? 0);
    if (text) unfinished = !text.endsWith('\n');
  }
  return { lines: lines + Number(unfinished), characters };
}
