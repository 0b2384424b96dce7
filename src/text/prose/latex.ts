import { latexLetters } from './latex-letters';
import { mathEnvironment, mathInParentheses } from './math';
import type { Reader } from './reader';
import { anyOf, at, BLANK_LINE, BRACED, closed, firstOf, LINE_END, NEVER, open, pattern, when } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';
import { grammarOf } from './words';

const LISTINGS = 'verbatim Verbatim lstlisting minted alltt comment tikzpicture algorithmic filecontents';
/** Commands whose argument is a block of prose. */
const BLOCKS = anyOf(`
  part chapter (?:sub)*section (?:sub)?paragraph caption footnote footnotetext title subtitle frametitle thanks
  marginpar todo abstract opening closing blockquote centerline`);
/** Commands whose argument is part of the sentence. */
const STYLES = anyOf(`
  emph text(?:bf|it|sc|sl|sf|rm|up|md|normal|quote)? underline uline [mf]box enquote hl alert Make(?:Upper|Lower)case`);
/** Commands that stand for no word. Any other command stands for one, as `\cite` and `\LaTeX` do. */
const SILENT = anyOf('label index [vh]space color selectlanguage');
const PARTING = anyOf('begin end bibitem');
/** The same two kinds, of those that take no argument. Braces after one of them hold ordinary text. */
const BARE_SILENT = anyOf(`
  (?:no)?indent centering ragged(?:right|left) (?:small|med|big)skip [hv]fill bf it em sc sl rm sf (?:bf|md)series
  (?:it|sc|sl|up)shape (?:rm|sf)family tiny (?:script|footnote|normal)size small [lL]arge LARGE [hH]uge normalfont
  protect newline linebreak q?quad footnotemark`);
const BARE_PARTING = anyOf('item par maketitle newpage clearpage pagebreak hline (?:top|mid|bottom)rule');
const DEEPEST_GROUP = 16;

const OPTION = /\[[^\]\r\n]*\]/;
const ARGUMENTS = pattern`\*?(?:${OPTION}|${BRACED})*`;
const OPTIONS = pattern`(?:${OPTION})*`;
const NAME_END = /(?![A-Za-z@])/;

/** Masks a command with its arguments, of which the last may be unfinished. */
function command(name: string, fill: string, takesBraces = true) {
  const whole = pattern`\\${name}${NAME_END}(?=(${takesBraces ? ARGUMENTS : OPTIONS}))\1`;
  return firstOf(
    open(pattern`${whole}${takesBraces ? /[[{]/ : /\[/}`, fill, 'markup', pattern`[\]}]|${LINE_END}`),
    closed(pattern`${whole}(?<=[\]}])`, fill, 'markup'),
    fill === BREAK ? closed(pattern`${whole}[ \t]+`, fill, 'markup') : () => false,
    open(whole, fill, 'markup'),
  );
}

/** `nesting` holds the fill for the closing brace of each open group. */
function group(opening: string | RegExp, fill: string) {
  return when(opening, (reader, [text]) => {
    reader.close(text.length, fill, 'markup');
    reader.state.nesting = (reader.state.nesting + fill).slice(-DEEPEST_GROUP);
  });
}

function closeGroup(reader: Reader): void {
  reader.close(1, reader.state.nesting.at(-1) ?? MARKUP);
  reader.state.nesting = reader.state.nesting.slice(0, -1);
}

const backslash = at(
  '\\',
  when(/\\([%&$#_{}])/, (reader, [, mark]) => reader.write(MARKUP + mark)),
  closed(pattern`\\\\\*?(?:${OPTION})?|\\[ ,;:!/@-]`, ' '),
  mathInParentheses,
  open(/\\\[/, OPAQUE, 'math', pattern`\\\]|${BLANK_LINE}`),
  group(
    pattern`\\${STYLES}\{|\\(?:href|textcolor|colorbox|foreignlanguage|parbox|multi(?:column|row)${BRACED})${BRACED}\{|\\hyperref${OPTION}\{`,
    MARKUP,
  ),
  group(pattern`\\${BLOCKS}\*?(?:${OPTION})?\{`, BREAK),
  closed(/\\(?:verb\*?|lstinline)([^a-z\s{[*]).*?\1/i, OPAQUE, 'code'),
  open(/\\(?:verb\*?|lstinline)[^a-z\s{[*]/i, OPAQUE, 'code', LINE_END),
  open(/\\documentclass/, BREAK, 'front matter', /\\begin\{document\}/),
  open(/\\end\{document\}/, BREAK, 'markup', NEVER),
  mathEnvironment,
  ...LISTINGS.split(' ').map((name) =>
    open(pattern`\\begin\{${name}\*?\}`, BREAK, 'code', pattern`\\end\{${name}\*?\}`),
  ),
  command(PARTING, BREAK),
  command(BARE_PARTING, BREAK, false),
  command(SILENT, MARKUP),
  command(BARE_SILENT, MARKUP, false),
  command('[A-Za-z@]*', OPAQUE),
);

const inline = firstOf(
  latexLetters,
  backslash,
  at('%', open(/%/, MARKUP, 'markup', LINE_END)),
  at(
    '$',
    open(/\$\$/, OPAQUE, 'math', pattern`\$\$|${BLANK_LINE}`),
    open(/\$/, OPAQUE, 'math', pattern`(?<!\\)\$|${BLANK_LINE}`),
  ),
  at('{', group(/\{/, MARKUP)),
  at('}', when(/\}/, closeGroup)),
  at('~', closed(/~/, ' ')),
  at('&', closed(/&[ \t]*/, BREAK)),
  at(
    "`'",
    when(/``?|''/, (reader, [quote]) => reader.write(quote === '`' ? '‘' : `"${MARKUP}`)),
  ),
);

const blankLine = closed(/[ \t]*(?=[\r\n])/, BREAK);

export const latex = grammarOf({
  marks: pattern`\\{}$%~&\x60'"`,
  stops: pattern`\\{}$%~&`,
  inline,
  startLine(reader) {
    reader.state.line = 'soft';
    if (blankLine(reader)) reader.state.nesting = '';
  },
});
