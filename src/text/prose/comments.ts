import { inline } from './markdown';
import type { Reader } from './reader';
import { anyOf, at, BLANK_LINE, closed, firstOf, open, pattern, when } from './rules';
import { BREAK, OPAQUE } from './view';
import { grammarOf } from './words';

/** The elements of C#'s doc comments that hold a text of their own. */
const SECTIONS = anyOf('param typeparam returns remarks exception value para item term description example list');

/** Blank lines, a rule, or an underline. */
const gap = closed(/[ \t\r\n]*(?:[-=*_~#/+^─━═]{3,}[ \t]*)?(?=[\r\n])/, BREAK);
const bullet = closed(/[ \t]*(?:(?:[-*+•]|\d{1,3}[.)])[ \t]+(?:\[[ xX]\] )?|[-=*#/─━═]{3,} +)/, BREAK);
const heading = when(/[ \t]*#{1,6} +/, (reader, [marks]) => {
  reader.mask(marks.length, BREAK);
  reader.state.line = 'hard';
});
const blockStart = firstOf(gap, bullet, heading);

const reference = firstOf(
  at('{', open(/\{@\w*/, OPAQUE, 'code', pattern`\}|${BLANK_LINE}`)),
  at('$', open(/\$[\w{(][\w.:>-]*[})]?(?<![.:>-])/, OPAQUE, 'code'), closed(/\$+/, OPAQUE)),
  // An old-style `quotation'.
  at('`', closed(/`[^`'\s][^`'\r\n]*'(?!\w|[^`\r\n]*[^\s`(]`)/, OPAQUE, 'code')),
  at(':', closed(/(?::\w+)+:`[^`]*`/, OPAQUE, 'code')),
  at(
    '<',
    closed(pattern`</?${SECTIONS}(?: [^<>]*)?>`, BREAK, 'markup'),
    closed(/<(?:see|seealso|paramref|typeparamref) [^<>]*\/>/, OPAQUE, 'code'),
    open(/<c>/, OPAQUE, 'code', pattern`</c>|${BLANK_LINE}`),
  ),
);

/** The comments of a source file, once its code, its markers and its examples are gone. Inside a line it is Markdown. */
export const comments = grammarOf({
  marks: pattern`\x60[\]<{|*_~=$&\\`,
  stops: pattern`\x60[\]<>{|`,
  inline: firstOf(reference, inline),
  startLine(reader: Reader) {
    reader.state.line = 'soft';
    blockStart(reader);
  },
});
