import { cellBorder, codeLine, emphasis, innerMark, LINE, marksAlone } from './lightweight';
import type { Reader } from './reader';
import { anyOf, at, BLANK_LINE, closed, firstOf, LINE_END, open, pattern, when, WRAP } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';
import { grammarOf } from './words';

/** Directives that are prose from their first line on. */
export const PROSE_DIRECTIVES = anyOf(`
  note warning tip hint important caution attention danger error admonition seealso todo topic sidebar rubric epigraph
  highlights pull-quote table list-table`);
/** Directives with prose under a first line that is none. The content of any other is taken for code. */
const CONTAINERS = anyOf(`
  figure only container compound glossary version(?:added|changed|removed) deprecated tab tab-set tab-item dropdown card
  (?:\\w+:)?(?:module|class|function|method|attribute|exception|data|option|describe|envvar)`);

// `nesting` is one of these letters, and then the column of the block.
const PARAGRAPH = 'p';
/** All that is indented further is code. */
const ABOVE_CODE = 'c';
/** A directive's options may follow. */
const DIRECTIVE = 'd';

const ADORNMENT = /^(?:([!-/:-@[-`{-~])\1{2,}|\+[-=+]+|=+(?: +=+)+|-{2,}(?: +-+)+)\s*$/;
const ITEM_MARKS = /(?:(?:[-*+•]|(?:\d{1,3}|#)[.)]|\((?:\d{1,3}|[a-z#])\)|[a-z]\))(?:[ \t]+|(?=[\r\n]|$)))*/y;
const proseAfterMarks = closed(
  new RegExp(pattern`\.\. +(?:${PROSE_DIRECTIVES}::|\[[^\]\s]+\])[ \t]*`, 'i'),
  BREAK,
  'markup',
);
const container = open(new RegExp(pattern`\.\. +${CONTAINERS}::`, 'i'), BREAK, 'markup', LINE_END);
const explicitMarkup = open(/\.\.(?!\S)|__ /, BREAK, 'markup', LINE_END);
const option = open(/:/, BREAK, 'markup', LINE_END);
const doctest = open(/>>>(?!\S)/, BREAK, 'code', BLANK_LINE);
/** The name of a field stays, as it may be a label that makes the value private. */
const fieldMark = closed(/:(?=[^:\x60\r\n]+:(?!\S))/, BREAK);

const widthOf = (indent: string): number => indent.replaceAll('\t', ' '.repeat(8)).length;

function startLine(reader: Reader): void {
  const { state } = reader;
  const [, indent, text] = reader.match(LINE)!;
  const [kind, above, column] = [state.nesting[0], Number(state.nesting.slice(1)), widthOf(indent)];
  state.line = 'hard';
  if (kind === ABOVE_CODE && column > above) return void codeLine(reader);
  if (kind !== ABOVE_CODE || text) state.nesting = '';
  if (!text || ADORNMENT.test(text)) return void marksAlone(reader);

  const continues = kind === PARAGRAPH && column === above;
  reader.close(indent.length, continues ? ' ' : BREAK);
  const marks = reader.match(ITEM_MARKS)![0].length;
  reader.close(marks, BREAK);
  const begin = (next: string) => void (state.nesting = next + (column + marks));
  if ((kind === DIRECTIVE && option(reader)) || container(reader)) return begin(DIRECTIVE);
  state.line = 'soft';
  if (proseAfterMarks(reader)) return begin(DIRECTIVE);
  if (explicitMarkup(reader)) return begin(ABOVE_CODE);
  if (!doctest(reader)) fieldMark(reader);
  begin(PARAGRAPH);
}

const INSIDE = pattern`(?:[^\x60\r\n]|${WRAP})`;
const UNFINISHED = pattern`\x60{1,2}|${LINE_END}`;
const ROLE = /(?<!\w):[\w:+.-]+:/;

const backtick = at(
  '`',
  closed(pattern`\x60\x60(?:[^\r\n]|${WRAP})+?\x60\x60`, OPAQUE, 'code'),
  // The text of a link is prose.
  closed(pattern`\x60(?=${INSIDE}+\x60_)|(?<=\S)\x60__?`, MARKUP),
  closed(pattern`\x60${INSIDE}+\x60`, OPAQUE, 'code'),
  open(/(?<![\p{L}\d])`{1,2}/u, OPAQUE, 'code', UNFINISHED),
);

const colon = at(
  ':',
  closed(pattern`${ROLE}\x60${INSIDE}+\x60`, OPAQUE, 'markup'),
  open(pattern`${ROLE}\x60`, OPAQUE, 'markup', UNFINISHED),
  when(/::(?=[ \t]*(?:[\r\n]|$))/, (reader) => {
    reader.write(`:${MARKUP}`);
    reader.state.nesting = ABOVE_CODE + reader.state.nesting.slice(1);
  }),
  innerMark,
);

const inline = firstOf(
  backtick,
  colon,
  emphasis,
  at('<', closed(/<[^<>\x60]*>\x60__?/, MARKUP, 'link')),
  at('[', closed(/\[(?:[#*]|#?[\w.-]+)\]_/, MARKUP, 'link')),
  at('|', closed(/\|[^|\s](?:[^|\r\n]*[^|\s])?\|_{0,2}/, OPAQUE, 'markup'), cellBorder),
  at('\\', closed(/\\ ?/, MARKUP)),
);

export const rst = grammarOf({ marks: pattern`\x60:*_<[|\\`, stops: pattern`\x60<>[|`, inline, startLine });
