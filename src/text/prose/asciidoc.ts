import { cellBorder, code, codeLine, emphasis, innerMark, LINE, marksAlone } from './lightweight';
import { mathInParentheses } from './math';
import type { Reader } from './reader';
import { anyOf, at, closed, firstOf, LINE_END, open, pattern, when } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';
import { grammarOf } from './words';

// `nesting` is empty where a block may start, or else one of these.
const PARAGRAPH = 'p';
/** A paragraph that is indented, or marked as a listing. */
const CODE = 'c';
/** The next line underlines a title, and opens no listing. */
const TITLE = 't';

const END_OF_LINE = /[ \t]{0,80}(?=[\r\n]|$)/;
const verbatimBlock = firstOf(
  ...['-{4,200}', '\\.{4,200}', '\\+{4,200}', '/{4,200}', ',===', ':==='].map((delimiter) =>
    open(pattern`${delimiter}${END_OF_LINE}`, BREAK, 'code', pattern`\n${delimiter}${END_OF_LINE}`),
  ),
  open(/```/, BREAK, 'code', /\n```/),
);
const DELIMITER = /^(?:={4,}|\*{4,}|_{4,}|[|!]={3,}|--|\+|'{3,}|<<<|-{3}|\*{3})\s*$/;
const UNDERLINED = /([\p{L}\d][^\r\n]*)\r?\n(([-=~^+])\3+)(?=[\r\n]|$)/uy;
const CODE_STYLE = /^\[(?:source|listing|literal|stem|latexmath|asciimath|pass|comment|,)/;

/** Whether a line of marks is an underline, as in older AsciiDoc, and no delimiter. */
export const underlines = (title: string, marks: string): boolean => Math.abs(title.length - marks.length) <= 2;

const lineOfMarkup = firstOf(
  open(/\/\//, BREAK, 'markup', LINE_END),
  open(/:!?[\w-]+!?:(?!\S)/, BREAK, 'front matter', /(?<!\\\r?)(?=\r?\n)/),
  open(/[a-z][\w-]*::\S*\[|\[[^\r\n]*\](?=[ \t]*(?:[\r\n]|$))/, BREAK, 'markup', LINE_END),
);
const heading = closed(/(?:={1,6}|#{1,6})[ \t]+|\.(?=[^\s.])/, BREAK);
const itemMark = closed(
  /[ \t]*(?:\*{1,5}|\.{1,5}|-|\d{1,3}\.|<(?:\d+|\.)>)[ \t]+(?:\[[ x*]\] )?|(?:NOTE|TIP|IMPORTANT|WARNING|CAUTION): +/,
  BREAK,
);

function startLine(reader: Reader): void {
  const { state } = reader;
  const { nesting } = state;
  const [line, indent, text] = reader.match(LINE)!;
  state.line = 'hard';
  state.nesting = '';
  if (!text || nesting === TITLE || DELIMITER.test(line)) return void marksAlone(reader);
  if (verbatimBlock(reader)) return;
  if (lineOfMarkup(reader)) return void (state.nesting = CODE_STYLE.test(line) ? CODE : nesting);
  if (nesting !== PARAGRAPH && heading(reader)) return void (state.nesting = nesting);
  const title = nesting === '' && reader.match(UNDERLINED);
  if (title && underlines(title[1], title[2])) return void (state.nesting = TITLE);
  const isCode = nesting === CODE || (!itemMark(reader) && nesting === '' && indent !== '' && !text.startsWith('|'));
  state.nesting = isCode ? CODE : PARAGRAPH;
  if (isCode) codeLine(reader);
  else state.line = 'soft';
}

const TO_BRACKET = pattern`\]|${LINE_END}`;
const LINK = anyOf('https? ftp link xref mailto');

const macro = firstOf(
  // A note starts in the middle of a run, straight after the word that it belongs to.
  when(/\p{L}{1,24}[.,;!?)]?(?=footnote:[\w-]*\[)/u, (reader, [word]) => void (reader.at += word.length)),
  closed(/footnote:[\w-]*\[/, BREAK, 'markup'),
  closed(pattern`${LINK}:[^\s[]+\[(?!\])`, MARKUP, 'link'),
  open(/[a-z]{2,12}\d?:[^\s[:]*\[|(?:https?|link):[^\s[]+\[/, OPAQUE, 'markup', TO_BRACKET),
);

const inline = firstOf(
  // Backticks inside quotation marks make them curly.
  at(
    '"\'',
    when(/(?<![\p{L}\d])(["'])`(?=[^\s`][^`]*`\1)/u, (reader, [, mark]) => reader.write(mark + MARKUP)),
  ),
  at(
    '`',
    when(/(?<=\S)`(["'])/, (reader, [, mark]) => reader.write(MARKUP + mark)),
  ),
  at('(', open(/\(\(\(/, MARKUP, 'markup', pattern`\)\)\)|${LINE_END}`)),
  code,
  emphasis,
  macro,
  at('<', open(/<</, OPAQUE, 'link', pattern`>>|${LINE_END}`)),
  at(
    '[',
    open(/\[\[/, MARKUP, 'markup', pattern`\]\]+|${LINE_END}`),
    closed(/\[[.#\w -]+\](?=[#*_\x60])/, MARKUP, 'markup'),
  ),
  at(']', closed(/\]/, MARKUP)),
  at('{', open(/\{(?=[\w-])/, OPAQUE, 'markup', /\}|(?=\s)/)),
  at('#', closed(/(?<=\S)#{1,2}|#{1,2}(?=\S[^#\r\n]*\S#)/, MARKUP)),
  at('+', closed(/(?<!\w)(\+{1,3})[^\s+][^\r\n]*?\1(?!\w)/, OPAQUE, 'code'), closed(/(?<= )\+(?=[\r\n])/, MARKUP)),
  at('^', closed(/\^[^\s^]*\^|\^(?=\])/, MARKUP)),
  at(
    ':',
    when(/:{2,4}(?!\S)/, (reader, [colons]) => reader.write(':'.padEnd(colons.length, MARKUP))),
    innerMark,
  ),
  at('|', cellBorder),
  at('\\', mathInParentheses),
  // How a cell is spanned, aligned or styled.
  closed(/(?<!\S)(?=[^\s|])(?:\d*(?:\.\d+)?[+*])?[<^>]?(?:\.[<^>])?[adehlms]?(?=\|)/, BREAK),
);

export const asciidoc = grammarOf({
  marks: pattern`\x60*_<[\]{(#+^:|\\`,
  stops: pattern`\x60[\]<>{|`,
  inline,
  startLine,
});
