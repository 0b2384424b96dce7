// The rules that Markdown, reStructuredText, AsciiDoc and Org have in common.
import { at, closed, LINE_END, open, pattern, when, WRAP } from './rules';
import { BREAK, MARKUP, OPAQUE } from './view';

export const codeLine = open('', BREAK, 'code', LINE_END);
export const marksAlone = closed(/[^\r\n]*/, BREAK);

export const code = at(
  '`',
  closed(pattern`(\x60+)(?!\x60)(?:[^\r\n]|${WRAP})+?(?<!\x60)\1(?!\x60)`, OPAQUE, 'code'),
  // An editor closes the span as it is opened; and in "don`t" the backtick is an apostrophe.
  closed(/``(?![^\s.,)])/, OPAQUE, 'code'),
  open(/(?<![\p{L}\d])`+/u, OPAQUE, 'code', pattern`\x60{1,9}|${LINE_END}`),
);

// Emphasis need not be closed yet, so each mark stands for itself.
export const emphasis = at('*_~=', closed(/(?<=\S)(?:[*_]+|~~|==(?!=))|(?:[*_]+|~~|==)(?![\s*_=])/, MARKUP));

// A row is a row before the rest of its table is typed, and outside a table a bar parts things too.
export const cellBorder = when(/\|[ \t]*/, (reader, [border]) => {
  reader.mask(border.length, BREAK);
  reader.state.line = 'hard';
});

/** The indent and the rest of a line, as far as a rule can see. */
export const LINE = /([ \t]*)([^\r\n]*)/y;

/** A mark that means nothing where it is. What follows it in the word was judged with the word. */
export const innerMark = when(/(?<=[\p{L}\d])[^\s\p{L}\d]\p{L}*/u, (reader, [text]) => void (reader.at += text.length));
