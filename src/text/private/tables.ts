import { countWords, type Line, SHORT_LINE, withoutMarkup } from './lines';
import { type PrivatePlace, type Range, split } from './range';
import { titleOf } from './titles';

/**
 * Tells which cells of a table are private, given the texts of one row after another: a row that has a label for a cell,
 * and the column under a label. A row of another width than the header cannot be told apart in columns, and is private
 * as a whole.
 */
export function privateCellFinder(): (row: readonly string[]) => boolean[] {
  const columns = new Set<number>();
  let width = 0;
  let above: readonly string[] = [];
  let index = 0;
  return (row) => {
    const isHeader = above.length !== row.length || (index === 1 && above.slice(1).every((cell) => !cell.trim()));
    [above, index] = [row, index + 1];
    const titles = row.map((cell) => (cell.length < SHORT_LINE ? titleOf(withoutMarkup(cell)) : undefined));
    const isWhole = titles.some(Boolean) || (columns.size > 0 && row.length !== width);
    titles.forEach((title, column) => {
      if (!title || !(isHeader || (column > 0 && title === 'names'))) return;
      if (columns.size === 0) width = row.length;
      columns.add(column);
    });
    return row.map((_, column) => isWhole || columns.has(column));
  };
}

/** The private cells among the rows of one table. */
export function placesInRows(source: string, rows: readonly Range[][], head?: Range): PrivatePlace[] {
  const verdicts = rows.map((row) => row.map(({ from, to }) => source.slice(from, to))).map(privateCellFinder());
  return rows.flatMap((row, at) => row.filter((_, column) => verdicts[at][column]).map((cell) => ({ ...cell, head })));
}

const MARKED_TABLES = [
  { table: /<table\b[^]*?(?:<\/table>|$)/gi, row: /<tr\b[^<>]*>/gi, cell: /<t[dh]\b[^<>]*>/gi },
  {
    table: /(?<=\\begin\{(?:tabu|longtab)[a-z*]{0,8}\})[^]*?(?:\\end\{(?:tabu|longtab)|$)/g,
    row: /\\\\|\\tabularnewline/g,
    cell: /(?<!\\)&/g,
  },
];

/** The private cells of tables that are written in HTML or LaTeX. */
export function placesInMarkedTables(source: string): PrivatePlace[] {
  if (!/<table|\\begin\{/i.test(source)) return [];
  return MARKED_TABLES.flatMap(({ table, row, cell }) =>
    [...source.matchAll(table)].flatMap(({ index, 0: text }) => {
      const rows = split(source, { from: index, to: index + text.length }, row);
      const cells = rows.map((range) => split(source, range, cell)).filter(({ length }) => length > 1);
      return placesInRows(source, cells);
    }),
  );
}

const PIPE = /(?<!\\)[|│]/g;
const TAB = /\t/g;
const SEPARATORS = [PIPE, TAB, /;/g, /,/g, / {2,}/g];
/** In words. */
const LONGEST_HEADER = 3;

function cellsOf(source: string, line: Line, separator: RegExp): Range[] {
  const written = source.slice(line.from, line.to);
  // A tab at either end stands for an empty cell.
  const text = separator === TAB ? written : written.trimEnd();
  const from = line.from + /^(?:[\s>]*[|│]|[ >]*)/.exec(text)![0].length;
  return split(source, { from, to: Math.max(from, line.from + text.replace(/[|│]$/, '').length) }, separator);
}

/** A sentence has commas too, but a space follows each. */
const isSentence = (line: Line): boolean =>
  line.isProse && /[.!?](?: |$)/.test(line.text) && !/[|│\t]|[,;]\S| {3}/.test(line.written);

function* rowsUnder(source: string, first: Line, separator: RegExp, width: number): Generator<Range[], undefined> {
  for (let line = first.next; line && !line.isBlank && !/^#+ /.test(line.written); line = line.next) {
    if (line.isRuler) continue;
    const cells = cellsOf(source, line, separator);
    if (cells.length !== width && isSentence(line)) return;
    yield cells;
  }
}

/** Without bars, it takes short cells to tell a row from a sentence. */
const hasShortCells = (source: string, line: Line, cells: readonly Range[]): boolean =>
  cells.length > 1 &&
  !line.isListItem &&
  cells.every(({ from, to }) => to - from < SHORT_LINE && countWords(source.slice(from, to)) <= LONGEST_HEADER) &&
  !/[.!?]$/.test(line.text);

/** The private cells from a line down, if it is a row of a table with a row on each line, and where that table ends. */
export function tableFrom(source: string, line: Line): { places: PrivatePlace[]; to: number } | undefined {
  for (const separator of SEPARATORS) {
    if (line.written.search(separator) < 0) continue;
    const cells = cellsOf(source, line, separator);
    if (separator !== PIPE && !hasShortCells(source, line, cells)) continue;
    const under = rowsUnder(source, line, separator, cells.length);
    const { value: second } = under.next();
    const isFramed = separator === PIPE && /^[\s>]*[|│]/.test(line.written);
    const isAligned = separator === TAB ? second && second.length > 1 : second?.length === cells.length;
    if (!isFramed && !isAligned) continue;
    const previous = line.previous?.isRuler ? line.previous.previous : line.previous;
    const above = previous && !previous.isBlank ? [cellsOf(source, previous, separator)] : [];
    const rows = [...above, cells, ...(second ? [second] : []), ...under];
    return { places: placesInRows(source, rows, line), to: rows.at(-1)!.at(-1)!.to };
  }
  return undefined;
}
