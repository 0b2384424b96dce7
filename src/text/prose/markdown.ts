import { parser, type MarkdownParser } from '@lezer/markdown';
import { LINE_HEAD, lineParser, shapeOf } from './blocks';
import { html, htmlBlock } from './html';
import { cellBorder, code, codeLine, emphasis, marksAlone } from './lightweight';
import { dollarMath, mathBlock, mathEnvironment, mathInParentheses } from './math';
import type { Grammar, SyntaxRule } from './reader';
import { at, BLANK_LINE, BRACED, closed, firstOf, LINE_END, open, pattern, when } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';
import { grammarOf } from './words';

// A rule and a blank line at the top are not front matter, unless a key follows.
const frontMatter = firstOf(
  open(/(?<![^])\ufeff?---[ \t]*(?=\r?\n(?!\s*\n[^:\s]+\s))/, BREAK, 'front matter', /\n(?:---|\.\.\.)(?!\S)/),
  open(/(?<![^])\ufeff?\+\+\+[ \t]*(?=\r?\n)/, BREAK, 'front matter', /\n\+\+\+/),
);

const quoteMarks = closed(/[ \t>]+/, ' ');
const blockMarks = closed(
  /(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?!\S))*(?:#{1,6}(?!\S)[ \t]*|\[[ xX]\](?!\S)[ \t]*)?/,
  BREAK,
);

const blockStart = firstOf(
  htmlBlock,
  mathBlock,
  at('[', closed(/\[\^[^\]\s]+\]:[ \t]*|\[!\w+\][-+]?[ \t]*/, BREAK, 'markup')),
  at('[', open(/\[[^\]\r\n]+\]:(?=[ \t]*(?:\S*[ \t]*(?:[\r\n"'(]|$)))/, BREAK, 'link', LINE_END)),
  at(':!', open(/:::|!!! /, BREAK, 'markup', LINE_END)),
  // The row under a table's header.
  at('|:-', closed(/[|:-][ \t|:-]{2,}(?=[\r\n]|$)/, BREAK)),
);

const link = at(
  '[]!^',
  open(/!?\[\[/, OPAQUE, 'link', pattern`\]\]|${LINE_END}`),
  open(/\[\^/, MARKUP, 'link', /\]|(?=\s)/),
  open(/\[-?@(?![^\]]*\]\()/, OPAQUE, 'link', pattern`\]|${LINE_END}`),
  closed(pattern`\]\((?:[^()\r\n]|\([^()\r\n]*\)|\r?\n(?=[ \t]*["']))*\)`, MARKUP, 'link'),
  open(/\]\(/, MARKUP, 'link', pattern`\)|${LINE_END}`),
  open(/\]\[/, MARKUP, 'link', pattern`\]|${LINE_END}`),
  closed(/[!^]?\[|\]/, MARKUP),
);

/** Liquid and Hugo templates, and Pandoc's attributes. */
const template = at(
  '{',
  open(/\{(?:%-?|\{[<%]) *highlight\b/, BREAK, 'code', /(?:end|\/ ?)highlight ?-?[%>]\}\}?/),
  open(/\{\{/, OPAQUE, 'markup', pattern`\}\}|${BLANK_LINE}`),
  open(/\{%/, MARKUP, 'markup', pattern`%\}|${BLANK_LINE}`),
  open(/\{(?: ?[#.:=]|[\w-]+=)/, MARKUP, 'markup', pattern`\}|${LINE_END}`),
);

const backslash = at(
  '\\',
  mathInParentheses,
  mathEnvironment,
  open(/\\\[(?=[^\]]*(?:[=^]|\\[a-z]))/, OPAQUE, 'math', pattern`\\\]|${LINE_END}`),
  when(/\\([!-/:-@[-`{-~]|(?=[\r\n]))/, (reader, [, mark]) => reader.write(MARKUP + mark)),
  open(/\\[a-z]+(?:\{[^{}\r\n]*\}?)?/i, OPAQUE, 'markup'),
);

export const inline = firstOf(code, link, emphasis, at('|', cellBorder), template, dollarMath, backslash, html);

function markdownWith(blocks: MarkdownParser, blockStart: SyntaxRule, inline: SyntaxRule): Grammar {
  const parseLine = lineParser(blocks);
  return grammarOf({
    marks: pattern`\x60[\]<{|*_~=$&\\`,
    stops: pattern`\x60[\]<>{|`,
    inline,
    startLine(reader) {
      const { state } = reader;
      state.line = 'hard';
      if (state.nesting === '' && frontMatter(reader)) return;
      const { kind, nesting } = parseLine(state.nesting, shapeOf(reader.match(LINE_HEAD)!));
      state.nesting = nesting;
      if (kind === 'fenced') state.line = 'fenced';
      if (kind === 'fenced' || kind === 'code') return void codeLine(reader);
      if (kind === 'empty') return void marksAlone(reader);
      if (kind !== 'heading') state.line = 'soft';
      (kind === 'continuation' ? quoteMarks : blockMarks)(reader);
      blockStart(reader);
    },
  });
}

export const markdown = markdownWith(parser, blockStart, inline);

const esm = open(
  /(?<![^\n])(?:import (?=[{*"']|\w+(?:,| from|$)|$)|export (?=[{*]|const|let|var|default|function|class|async|$))/,
  BREAK,
  'code',
  BLANK_LINE,
);
const expression = at('{', closed(BRACED, OPAQUE, 'code'), open(/\{/, OPAQUE, 'code', pattern`\}|${BLANK_LINE}`));

export const mdx = markdownWith(
  parser.configure({ remove: ['IndentedCode', 'HTMLBlock'] }),
  firstOf(esm, blockStart),
  firstOf(expression, inline),
);
