import { labelsIn } from '../private/labels';
import { shareableProse } from '../private/shareable';
import { BREAK, type Syntax } from '../prose/view';
import { readLines } from '../source/comments';
import type { SourceGrammars } from '../source/grammars';
import { sourceLanguageOfPath } from '../source/languages';
import { linesOf } from '../source/line';
import type { Name } from '../source/scopes';
import { isReadWhenStaged, type StagedFile, syntaxOfPath } from './staged';

/** A name in the code, and how many lines it is from the nearest that changed. */
export interface TouchedName extends Name {
  readonly distance: number;
}

export interface Change {
  readonly names: readonly TouchedName[];
  /** The shareable prose of the lines that were added. */
  readonly prose: string;
}

/** The names this many lines above a change are mostly those of the function that it is in. */
export const CONTEXT_LINES = 30;
/** Whether a line is private may depend on the lines below it. */
const LINES_BELOW = 20;

/** For each line, whether the other text lacks it. A line that was only moved or indented has not changed. */
function changedIn(lines: readonly string[], others: readonly string[]): boolean[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line.trim(), (counts.get(line.trim()) ?? 0) + 1);
  return lines.map((line) => {
    const count = counts.get(line.trim()) ?? 0;
    counts.set(line.trim(), count - 1);
    return count <= 0 && line.trim() !== '';
  });
}

/** The view of the changed lines. The whole text is read, since a hunk does not show that it is private or a string. */
function changedProse(lines: readonly string[], changed: readonly boolean[], syntax: Syntax, path: string): string {
  const view = shareableProse(lines.join(''), syntax, path);
  let end = 0;
  return lines.map(({ length }, at) => ((end += length), changed[at] ? view.slice(end - length, end) : BREAK)).join('');
}

export async function changeOf(
  file: StagedFile,
  grammars: SourceGrammars,
  pause: () => Promise<void>,
): Promise<Change> {
  const { path, before = '', after = '' } = file;
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const added = changedIn(fresh, old);
  const [syntax, language] = [syntaxOfPath(path), sourceLanguageOfPath(path)];
  if (!isReadWhenStaged(path)) return { names: [], prose: '' };
  if (syntax) return { names: [], prose: changedProse(fresh, added, syntax, path) };

  const grammar = await grammars.of(`source:${language!.id}`);
  const names: TouchedName[] = [];
  async function read(lines: readonly string[], changed: readonly boolean[], reach: number): Promise<string[]> {
    const comments: string[] = [];
    const end = changed.includes(true) ? changed.lastIndexOf(true) + LINES_BELOW : 0;
    for await (const line of readLines(lines.slice(0, end).join(''), grammar, pause)) {
      const at = comments.push(line.comments) - 1;
      const distance = changed.slice(at, at + reach + 1).indexOf(true);
      // A value need not be in quotes.
      const isPrivate = distance >= 0 && labelsIn(lines[at]).some(({ sure }) => sure);
      if (distance >= 0 && !isPrivate) for (const name of line.names) names.push({ ...name, distance });
    }
    return comments;
  }
  await read(old, changedIn(old, fresh), 0);
  return { names, prose: changedProse(await read(fresh, added, CONTEXT_LINES), added, 'comments', path) };
}
