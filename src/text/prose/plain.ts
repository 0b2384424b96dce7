import type { Reader, SyntaxRule } from './reader';
import { at, closed, firstOf, LINE_END, NEVER, open, pattern, when, WRAP } from './rules';
import { BREAK, OPAQUE } from './view';
import { grammarOf } from './words';

/** A blank line, an underline, or the mark of a list item. */
const blockStart = firstOf(
  closed(/[ \t]*(?:[-=*_~]{3,}[ \t]*)?(?=[\r\n])/, BREAK),
  closed(/[ \t]*(?:[-*+•◦‣]|\d{1,3}[.)])[ \t]+(?:\[[ xX]\] )?/, BREAK),
);

const heading = when(/#{1,6} +/, (reader, [marks]) => {
  reader.mask(marks.length, BREAK);
  reader.state.line = 'hard';
});

const strayBackticks = when(/`+/, (reader, [backticks]) => reader.write(backticks));

function plainText(line: 'soft' | 'hard', lineStart: SyntaxRule) {
  // A backtick before a word opens an old-style `quotation', and closes nothing.
  const inside = line === 'soft' ? pattern`(?:[^\x60\r\n]|${WRAP})` : /[^`\r\n]/;
  const codeSpan = pattern`(?<!\x60)(\x60{1,3})(?:[^\x60\s]+\1|${inside}+\1(?!\w))(?!\x60)`;
  return grammarOf({
    marks: '`',
    stops: '`<>',
    inline: at('`', closed(codeSpan, OPAQUE, 'code'), strayBackticks),
    startLine(reader: Reader) {
      reader.state.line = line;
      lineStart(reader);
    },
  });
}

export const plain = plainText('soft', firstOf(blockStart, heading));

/** Plain text in which every line is a paragraph. */
export const lines = plainText('hard', firstOf(blockStart, heading));

export const commit = plainText(
  'soft',
  firstOf(open(/# -+ >8 -+/, BREAK, 'code', NEVER), open(/#/, BREAK, 'markup', LINE_END), blockStart),
);
