import { isAddress } from './addresses';
import { isSecret } from './secrets';
import { OPAQUE, type Syntax } from './view';

const TRIGGER = /[`@/\\_#0-9]|[.:][a-z]/g;
const CODE_SPAN = /(`+)[^`\n]{1,500}\1/y;

/** The prose view of plain text in which every line is a paragraph of its own. */
export function proseOfLines(source: string): string {
  let view = '';
  TRIGGER.lastIndex = 0;
  while (TRIGGER.test(source)) {
    let from = TRIGGER.lastIndex - 1;
    let to = from;
    CODE_SPAN.lastIndex = from;
    if (CODE_SPAN.test(source)) to = TRIGGER.lastIndex = CODE_SPAN.lastIndex;
    else {
      while (from > view.length && source.charCodeAt(from - 1) > 32) from--;
      while (source.charCodeAt(to) > 32 && (source[to] !== '`' || to < TRIGGER.lastIndex)) to++;
      TRIGGER.lastIndex = to;
      while (from < to && '([{<"\'“‘„«*_'.includes(source[from])) from++;
      while (from < to && ')]}>"\'”’»*_.,;:!?'.includes(source[to - 1])) to--;
      const word = source.slice(from, to);
      if (!isAddress(word) && !isSecret(word)) continue;
    }
    view += source.slice(view.length, from) + OPAQUE.repeat(to - from);
  }
  return view + source.slice(view.length);
}

/** The prose view of a text. */
export function proseOf(source: string, syntax: Syntax): string {
  void syntax;
  return proseOfLines(source).replace(/(?<=\S[ \t]?)\r?\n(?![ \t]*(?:\r?\n|[-*•] |\d+[.)] ))/g, (end) => ' '.repeat(end.length));
}
