import { at, BLANK_LINE, closed, firstOf, LINE_END, open, pattern, WRAP } from './rules';
import { BREAK, OPAQUE } from './view';

const DISPLAYS = 'equation align alignat flalign gather multline eqnarray displaymath math aligned array cases split';

/** `\begin{equation}` and its kin, which Markdown borrows from LaTeX. */
export const mathEnvironment = firstOf(
  ...DISPLAYS.split(' ').map((name) =>
    open(pattern`\\begin\{${name}\*?\}`, OPAQUE, 'math', pattern`\\end\{${name}\*?\}`),
  ),
);

export const mathInParentheses = open(/\\\(/, OPAQUE, 'math', pattern`\\\)|${BLANK_LINE}`);

/** At the start of a Markdown block. */
export const mathBlock = at(
  '$\\',
  open(/\$\$(?!\$|[^$\r\n]+\$\$[ \t]*\S)/, BREAK, 'math', /\$\$/),
  open(/\\\[(?=\s|$)/, BREAK, 'math', pattern`\\\]|${BLANK_LINE}`),
);

const INSIDE = pattern`(?:[^$\\\x60\r\n]|\\.|${WRAP})`;
/** How a formula starts, and a price or a shell variable does not: `$\al`, `$x_1`, `$area =`, `$f(`, `$2x^`. */
const FORMULA =
  /[-([{|]*(?:\\[a-z]|[a-z]\w*(?:\^| [=+<>\\*/^])|\d*[a-z]{1,3}(?:[_^(]| ?[=+<>\\])|[a-z](?![\w'])|\d+(?:[_^]| ?[=\\]| [+*] ))/;

/** Dollars in Markdown, where they are money as often as math. */
export const dollarMath = at(
  '$',
  open(pattern`(?<!\$)\$\$(?=[^\s$.,)]|${INSIDE}+\$\$| ${FORMULA})`, OPAQUE, 'math', pattern`\$\$|${BLANK_LINE}`),
  // Pandoc's rule: no space inside either dollar, and no digit after the last.
  closed(pattern`\$(?![\s,.])${INSIDE}+(?<![\s(]|\bUS)\$(?!\d)`, OPAQUE, 'math'),
  closed(pattern`\$ (?=[^$]*[\\^_=])${INSIDE}+\$(?!\d)`, OPAQUE, 'math'),
  open(new RegExp(pattern`(?<![\w$])\$(?=${FORMULA})`, 'i'), OPAQUE, 'math', pattern`\$|${LINE_END}`),
  // Until the next key, there is no telling `$area =` from `$area is`.
  open(/(?<![\w$])\$[a-z]\w* (?=\$?(?:[\r\n]|$))/, OPAQUE, 'code'),
  open(/(?<![\w$])\$[A-Za-z](?:\S*\w)?/, OPAQUE, 'code'),
);
