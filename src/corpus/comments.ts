import { readFile } from 'node:fs/promises';
import { installedPath } from '../install';
import { shareableProse } from '../text/private/shareable';
import { commentsOf, LARGEST_SOURCE } from '../text/source/comments';
import { SourceGrammars } from '../text/source/grammars';
import type { SourceLanguage } from '../text/source/languages';
import { decodeText } from './decode';
import { type Source, wholeOf } from './source';
import { inPieces, tidied } from './text';

export const INSTALLED_GRAMMARS = new SourceGrammars((path) => readFile(installedPath(path)));

/** The shareable prose of a source file's comments. */
export async function* commentProse(source: Source, { id, grammars }: SourceLanguage): AsyncIterable<string> {
  if (grammars.length === 0) throw new Error(`it is source code, and Foreword has no grammar of ${id}`);
  const text = tidied(await decodeText(await wholeOf(source, LARGEST_SOURCE)));
  const comments = await commentsOf(text, await INSTALLED_GRAMMARS.of(`source:${id}`));
  yield* inPieces([shareableProse(comments, 'comments', source.path)]);
}
