import { FILE_TYPES } from '../file-types';
import type { Syntax } from '../prose/view';
import { sourceLanguageOfPath } from '../source/languages';

export interface StagedFile {
  /** From the root of the repository. */
  readonly path: string;
  /** Its text in the last commit and in the index. Either is missing if there is none, or if it was not read. */
  readonly before?: string;
  readonly after?: string;
}

/** The most files whose text is read, and the most bytes of each. The others give only their names. */
export const MOST_STAGED = 20;
export const LARGEST_STAGED = 200_000;

export const syntaxOfPath = (path: string): Syntax | undefined =>
  FILE_TYPES.find(({ extensions }) => extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`)))
    ?.syntax;

/** Whether a staged file is of a kind whose text is worth reading. */
export const isReadWhenStaged = (path: string): boolean =>
  !/[.-]lock\b|\.min\./.test(path) && !!(syntaxOfPath(path) ?? sourceLanguageOfPath(path)?.grammars.length);
