import type { StateStack } from 'vscode-textmate';
import { BREAK, type Place } from '../prose/view';
import { blockLine, type BlockState, NEW_COMMENT } from './blocks';
import type { SourceGrammar } from './grammars';
import { bodyOf } from './markers';
import { type Name, scopedLine } from './scopes';
import { namesInTag } from './tags';

/** All that one line of source hands on to the next. */
export interface LineState {
  readonly stack: StateStack | null;
  /** Of the comment that the next line may go on with, and the column of its marker if code stood before that. */
  readonly block: BlockState | undefined;
  readonly column: number | undefined;
}

export const FIRST_LINE: LineState = { stack: null, block: undefined, column: undefined };

export const isSameLineState = (a: LineState, b: LineState): boolean =>
  (a.stack === b.stack || (!!a.stack && !!b.stack && a.stack.equals(b.stack))) &&
  a.column === b.column &&
  JSON.stringify(a.block) === JSON.stringify(b.block);

export interface ReadLine {
  /**
   * As long as the line, with only the prose of its comments left. Code is filled with line ends, and the markers inside
   * a paragraph with spaces, so that the whole reads as a text of wrapped paragraphs.
   */
  readonly comments: string;
  /** A cursor from `from` to `to` is in that place. The first that holds counts, and anywhere else it is in code. */
  readonly places: readonly { readonly from: number; readonly to: number; readonly place: Place }[];
  readonly names: readonly Name[];
  /** The names that a doc tag on this line describes. */
  readonly tagged: readonly string[];
  readonly inDocstring: boolean;
  readonly state: LineState;
}

/** `whole` is a line with its end. */
export function readLine({ id, tokenizer }: SourceGrammar, whole: string, before: LineState): ReadLine {
  const line = whole.slice(0, whole.search(/[\r\n]|$/));
  const { comments: spans, names, stack } = scopedLine(tokenizer, line, before.stack);
  const places: ReadLine['places'][number][] = [];
  const tagged: string[] = [];
  let comments = '';
  let [block, column]: [LineState['block'], LineState['column']] = [undefined, undefined];
  for (const span of spans) {
    const body = bodyOf(line, span);
    const start = span.from + line.slice(span.from, span.to).search(/\S|$/);
    const isAlone = start === line.search(/\S|$/);
    // Under a comment that follows code, only one that is aligned with it goes on with it.
    const follows = isAlone && !body.opens && (before.column === undefined || before.column === start);
    const read = body.from <= body.to ? blockLine(line, body, (follows && before.block) || NEW_COMMENT, id) : undefined;
    block = body.closes ? undefined : read?.state;
    column = body.opens ? undefined : !isAlone ? start : follows ? before.column : undefined;
    if (read?.proseFrom !== undefined) {
      const lead = read.continues ? '' : BREAK.repeat(comments ? 2 : 1);
      comments =
        (comments + lead).padEnd(read.proseFrom).slice(0, read.proseFrom) + line.slice(read.proseFrom, body.to);
      tagged.push(...namesInTag(line.slice(body.from, read.proseFrom), line.slice(read.proseFrom, body.to)));
      places.push({ from: read.proseFrom, to: body.to, place: 'prose' });
    }
    if (read) places.push({ from: body.from, to: body.to, place: read.place });
  }
  const end = whole.slice(line.length);
  return {
    comments: comments.padEnd(line.length, BREAK) + end,
    places,
    names,
    tagged,
    inDocstring: spans.some(({ isDocstring }) => isDocstring),
    state: { stack, block, column },
  };
}

/** The lines of a text, each with its end. The last has none, and may be empty. */
export function linesOf(text: string): string[] {
  const lines: string[] = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
  return text === '' || /[\r\n]/.test(text.at(-1)!) ? [...lines, ''] : lines;
}
