// The rules for private text know the headings, lists and tables of Markdown. Other markups are respelled for them,
// character for character.
import { underlines } from '../prose/asciidoc';
import { PROSE_DIRECTIVES } from '../prose/rst';
import type { Syntax } from '../prose/view';
import { UNDERLINES } from './lines';
import { type Range, split } from './range';
import { placesInRows } from './tables';

interface Markup {
  readonly respelled: (source: string) => string;
  /** What is private by the markup's own forms. */
  readonly places: (source: string) => Range[];
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const hashes = (marks: string): string => '#'.repeat(Math.min(marks.length, 6)).padEnd(marks.length);
/** A line of marks that underlines nothing. */
const ruler = (marks: string): string => '+'.padEnd(marks.length, '-');

const ADORNMENT = /^([!-/:-@[-`{-~])\1{2,}(?=[ \t]*$)/gm;

function lineAbove(source: string, lineStart: number): string {
  return lineStart < 2 ? '' : source.slice(source.lastIndexOf('\n', lineStart - 2) + 1, lineStart).trimEnd();
}

/** Each kind of underline stands for the level at which it first appears. An overline makes another kind. */
function withRstUnderlines(source: string): string {
  const kinds: string[] = [];
  return source.replace(ADORNMENT, (marks, mark: string, at: number) => {
    const title = lineAbove(source, at);
    if (!/[\p{L}\d]/u.test(title)) return ruler(marks);
    const overline = lineAbove(source, source.lastIndexOf('\n', at - 2) + 1);
    const kind = overline === marks ? mark + mark : mark;
    if (!kinds.includes(kind)) kinds.push(kind);
    return UNDERLINES[Math.min(kinds.indexOf(kind), UNDERLINES.length - 1)].repeat(marks.length);
  });
}

function listTablePlaces(source: string): Range[] {
  const tables = source.matchAll(/^([ \t]*)\.\. +list-table::.*(?:\r?\n(?:\1[ \t].*|[ \t]*$))*/gm);
  return [...tables].flatMap(({ index, 0: text }) => {
    const indent = /^([ \t]+)[*-] +[*-]\s/m.exec(text)?.[1];
    if (!indent) return [];
    const table = { from: index, to: index + text.length };
    const [, ...rows] = split(source, table, new RegExp(`^${indent}[*-] +[*-]`, 'gm'));
    const cellMark = new RegExp(`\\n${indent}[ \\t]{2,3}[*-](?!\\S)`, 'g');
    return placesInRows(
      source,
      rows.map((row) => split(source, row, cellMark)),
    );
  });
}

/** How many columns an attribute such as `cols="1,2"` or `cols=3*` gives. */
function columnsIn(attributes: string): number | undefined {
  const [, quoted, bare] = /\bcols=(?:"([^"]*)"|([^,\]]*))/.exec(attributes) ?? [];
  const columns = (quoted ?? bare)?.split(/[,;]/);
  if (columns?.length === 1 && /^\d+$/.test(columns[0])) return Number(columns[0]);
  return columns?.reduce((sum, column) => sum + Number(/(\d+)\*/.exec(column)?.[1] ?? 1), 0);
}

/** The cells of an AsciiDoc table fall into rows by their number alone, whatever lines they are on. */
function asciidocTablePlaces(source: string): Range[] {
  return [...source.matchAll(/^\|={3,}\s*([^]*?)(?:^\|={3,}|(?![^]))/dgm)].flatMap(({ index, indices, 1: body }) => {
    const [from, to] = indices![1]!;
    const [, ...cells] = split(source, { from, to }, /(?<!\\)(?:(?<!\S)[<^>.]{0,3}[adehlms]?)?\|/g);
    const barsIn = (text: string) => text.split('|').length - 1;
    const declared = columnsIn(
      source
        .slice(Math.max(0, index - 300), index)
        .split(/\n\s*\n/)
        .at(-1)!,
    );
    const firstLine = barsIn(body.split('\n', 1)[0]);
    const width = declared ?? (firstLine > 1 ? firstLine : barsIn(body.split(/\n\s*\n/, 1)[0]));
    // Cells that span others upset the count, so a label then makes all of them private.
    if (!width || /\d[+*][<^>.a-z]{0,4}\|/.test(body)) return placesInRows(source, [cells]);
    const rows = Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
      cells.slice(row * width, (row + 1) * width),
    );
    return placesInRows(source, rows);
  });
}

/** Org keeps the entries with this tag encrypted on disk, but shows them in clear while they are edited. */
const cryptPlaces = (source: string): Range[] =>
  [...source.matchAll(/^(\*+) .*:crypt:.*(?:\r?\n(?:\1\*+ |(?!\*+ )).*)*/gm)].map(({ index, 0: text }) => ({
    from: index,
    to: index + text.length,
  }));

const RST_MARKS = new RegExp(String.raw`(?<=^[ \t]{0,80})(?:\.\. +${PROSE_DIRECTIVES}::|:(?=[^:\n]{1,80}:\s))`, 'gim');

const MARKUPS: Partial<Record<Syntax, Markup>> = {
  rst: {
    respelled: (source) =>
      withRstUnderlines(source)
        .replace(RST_MARKS, blank)
        .replace(/#(?=\. )/g, '1'),
    places: listTablePlaces,
  },
  asciidoc: {
    respelled: (source) =>
      source
        .replace(ADORNMENT, (marks, mark: string, at: number) => {
          const level = '=-~^+'.indexOf(mark);
          const title = lineAbove(source, at);
          const isTitle = level >= 0 && /^[\p{L}\d]/u.test(title) && underlines(title, marks);
          return isTitle ? UNDERLINES[level].repeat(marks.length) : ruler(marks);
        })
        .replace(/^=+(?= )/gm, hashes)
        .replace(/^[*.]+(?= )/gm, (marks) => '-'.padStart(marks.length))
        .replace(/^\.(?=\S)|(?<=:):{1,3}(?!\S)/gm, blank),
    places: asciidocTablePlaces,
  },
  org: {
    respelled: (source) =>
      source
        .replace(ADORNMENT, ruler)
        .replace(/^\*+(?= )/gm, hashes)
        .replace(/^#\+title:/gim, '#       ')
        .replace(/^#\+caption:|(?<=[ \t]):[\w@:]+:(?=[ \t]*$)|(?<= :):(?!\S)/gim, blank),
    places: cryptPlaces,
  },
};

/** A text as the common rules can read it, and the places that they would not find. Those are blank in the text. */
export function inCommonMarkup(source: string, syntax: Syntax): { text: string; places: Range[] } {
  const markup = MARKUPS[syntax];
  if (!markup) return { text: source, places: [] };
  const [respelled, places] = [markup.respelled(source), markup.places(source)];
  let text = '';
  for (const { from, to } of places) text += respelled.slice(text.length, from) + blank(respelled.slice(from, to));
  return { text: text + respelled.slice(text.length), places };
}
