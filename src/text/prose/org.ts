import { cellBorder, emphasis, innerMark, marksAlone } from './lightweight';
import { mathBlock, mathEnvironment, mathInParentheses, dollarMath } from './math';
import type { Reader } from './reader';
import { at, BLANK_LINE, closed, firstOf, LINE_END, open, pattern, when, WRAP } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';
import { grammarOf } from './words';

/** No block goes on past a heading, so one that is left open does not silence the document. */
const HEADING_AHEAD = /(?=\r?\n\*{1,20} )/;

const verbatimBlock = firstOf(
  ...['src', 'example', 'export', 'comment'].map((name) =>
    open(
      new RegExp(pattern`#\+begin_${name}`, 'i'),
      BREAK,
      'code',
      pattern`\n[ \t]{0,80}#\+end_${name}|${HEADING_AHEAD}`,
    ),
  ),
  open(/:(?:PROPERTIES|LOGBOOK):/i, BREAK, 'front matter', pattern`:END:|${HEADING_AHEAD}`),
);

const heading = firstOf(
  closed(/\*+ +(?:(?:TODO|NEXT|WAITING|DONE|CANCELL?ED) +)?(?:\[#[A-Z\d]\] +)?/, BREAK),
  closed(/#\+(?:title|subtitle|caption): */i, BREAK, 'markup'),
);

const notProse = firstOf(
  verbatimBlock,
  open(/:(?!\S)/, BREAK, 'code', LINE_END),
  open(/#(?:\+|(?!\S))|:[\w-]+:(?=[ \t]*(?:[\r\n]|$))|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):/, BREAK, 'markup', LINE_END),
  when(/(?:-{5,}|[|+]-[-+|]*)?[ \t]*(?=[\r\n]|$)/, marksAlone),
);

const indent = closed(/[ \t]+/, ' ');
const itemMark = closed(/(?:[-+*]|\d{1,3}[.)])[ \t]+(?:\[[ X-]\] +)?|\[fn:[\w-]+\] +/i, BREAK);

function startLine(reader: Reader): void {
  reader.state.line = 'hard';
  if (heading(reader)) return;
  indent(reader);
  if (notProse(reader)) return;
  reader.state.line = 'soft';
  if (!itemMark(reader)) mathBlock(reader);
}

const OPENS = /(?<![^\s({'"“*/_|-])/;
const CLOSES = /(?![^\s.,;:!?'")}[*/_|-])/;
const INSIDE = pattern`(?:[^\r\n]|${WRAP})`;

const verbatim = at(
  '=~',
  closed(pattern`${OPENS}([=~])(?=\S)${INSIDE}+?(?<=\S)\1${CLOSES}`, OPAQUE, 'code'),
  open(pattern`${OPENS}[=~](?=[A-Za-z(])`, OPAQUE, 'code', LINE_END),
);

// Slashes are emphasis only in pairs with no other between them, which tells them from a path's.
const italics = firstOf(
  closed(pattern`${OPENS}/(?=[^\s/](?:[^/\r\n]|${WRAP})*(?<=\S)/${CLOSES})`, MARKUP),
  when(pattern`([A-Za-z\xc0-\u052f'’-]{1,24}[.,!?]?)/${CLOSES}`, (reader, [, word]) => reader.write(word + MARKUP)),
);

const bracket = at(
  '[]',
  closed(/\[\[[^\]\r\n]*\]\[/, MARKUP, 'link'),
  open(/\[\[|\[cite[:/]/, OPAQUE, 'link', pattern`\]{1,2}|${LINE_END}`),
  closed(/\[fn:[\w-]*:/, BREAK, 'markup'),
  open(/\[(?:fn:|\d*[/%]\d*\])/, MARKUP, 'markup', pattern`(?<=\])|${LINE_END}`),
  closed(/\]+/, MARKUP),
);

const inline = firstOf(
  verbatim,
  at('*_', emphasis),
  italics,
  at('[<', open(/[[<]\d{4}-\d\d-\d\d/, OPAQUE, 'markup', pattern`[\]>]|${LINE_END}`)),
  bracket,
  at('<', open(/<</, MARKUP, 'link', pattern`>>|${LINE_END}`)),
  at('{', open(/\{\{\{/, OPAQUE, 'markup', pattern`\}\}\}|${LINE_END}`)),
  at('s', open(/src_[\w-]+(?=[[{])/, OPAQUE, 'code', pattern`\}|${LINE_END}`)),
  at('+', closed(pattern`${OPENS}\+(?=[A-Za-z][^+\r\n]*\S\+${CLOSES})|(?<=[a-z]{2}[.,]?)\+${CLOSES}`, MARKUP)),
  at(
    ':',
    closed(/(?<=\s):(?:[\p{L}\d_@#%]+:)+(?=[ \t]*(?:[\r\n]|$))/u, MARKUP, 'markup'),
    when(/::(?!\S)/, (reader) => reader.write(`:${MARKUP}`)),
  ),
  at(
    '\\',
    mathInParentheses,
    mathEnvironment,
    open(/\\\[/, OPAQUE, 'math', pattern`\\\]|${BLANK_LINE}`),
    open(/\\[a-z]+(?:\{[^{}\r\n]*\})?/i, OPAQUE, 'markup'),
  ),
  dollarMath,
  at('|', cellBorder),
  at('/:', innerMark),
);

export const org = grammarOf({ marks: pattern`=~*_/[\]<{+:\\$|`, stops: pattern`[\]<>{|`, inline, startLine });
