/** The editor's own default. */
const USUAL_TAB_SIZE = 4;

/** Quote marks, bullets, task boxes and item numbers, as far as they are typed. */
const BLOCK_MARKS = /^(?:[\s>#*+•-]|\[.?\]|(?:\d+|\p{L})[.)])*/u;
/** Two spaces after a longer stretch than this are a slip, unless they end at a tab stop. */
const SHORT_CELL = 24;

/** A line and its neighbours, without their line ends. */
export interface NeighbouringLines {
  /** The nearest is the last. */
  readonly above: readonly string[];
  readonly line: string;
  readonly below: string;
}

export const withoutBlockMarks = (line: string): string => line.replace(BLOCK_MARKS, '');

/** The white space after each word of a line, with the column at which it ends. */
function* gapsIn(line: string): Iterable<{ gap: string; before: string; end: number }> {
  const text = withoutBlockMarks(line);
  for (const { 0: gap, index } of text.matchAll(/[ \t]+/g)) {
    yield { gap, before: text.slice(0, index), end: line.length - text.length + index + gap.length };
  }
}

/** Whether tabs or runs of spaces part a line. Some writers put two spaces after every sentence. */
const hasWideGap = (line: string, tabSize: number): boolean =>
  /\t| {2}/.test(line) &&
  [...gapsIn(line)].some(({ gap, before, end }) => {
    if (gap !== '  ') return gap !== ' ';
    return !/[.!?]["'”’)]*$/.test(before) && (before.length <= SHORT_CELL || end % tabSize === 0);
  });

/** Tab inserts a single space just before a tab stop, so words that all start at tab stops may be cells. */
function startsAtTabStops(line: string, tabSize: number): boolean {
  let aligned = false;
  for (const { end } of gapsIn(line)) if (!(aligned = end % tabSize === 0)) break;
  return aligned && !/^#|[.,;:!?]$/.test(line);
}

/** Whether a line is, or is becoming, a row of columns that are set apart by tabs or spaces. */
export function isRow({ above, line, below }: NeighbouringLines, tabSize = USUAL_TAB_SIZE): boolean {
  // Spaces at the end of a finished line are a line break in Markdown.
  const [previous = '', earlier = ''] = above.map((text) => text.trimEnd()).reverse();
  const neighbours = [previous, previous && earlier, below.trimEnd()];
  if ([line, ...neighbours].some((text) => hasWideGap(text, tabSize))) return true;
  if (!startsAtTabStops(previous, tabSize)) return false;
  const [first] = gapsIn(line);
  return !first || first.end % tabSize === 0;
}

/** Whether the only space of a line's start may have come from Tab: it ends at a tab stop, and no small letter follows. */
export function mayBeFirstRow(line: string, tabSize = USUAL_TAB_SIZE): boolean {
  const [first] = gapsIn(line);
  if (!first || first.end % tabSize !== 0 || /[.,;!?]/.test(withoutBlockMarks(line))) return false;
  return line.length <= first.end + SHORT_CELL && !/^\p{Ll}/u.test(line.slice(first.end));
}

/** In a table drawn with `|`: whether the cell that the text ends in is still to be padded, or as wide as the one above. */
export function cellAtEndOf(text: string, above: string): 'narrow' | 'full' | undefined {
  if (!/^\||\s\|\s/.test(withoutBlockMarks(text)) && !/^\s*\|?[\s:-]+\|[\s|:-]*$/.test(above)) return undefined;
  const cells = text.split('|');
  const width = above.includes('|') ? above.split('|').at(cells.length - 1)?.length : undefined;
  return cells.at(-1)!.length < (width ?? SHORT_CELL) ? 'narrow' : 'full';
}
