import { BREAK, MARKUP, OPAQUE } from '../prose/view';
import { FUNCTION_WORD, Line } from './lines';
import type { PrivatePlace } from './range';

/** Where a pair of marks has no meaning of its own, the two belong together only if they are this near. */
export const NEAR = 4096;

const CODE_REACH = 80;

/** Marks that touch an address or a secret are masked with it, so opaque ones count unless code was opened before. */
function isOutsideProse(source: string, view: string, at: number): boolean {
  if (view[at] !== OPAQUE) return view[at] === BREAK || view[at] === MARKUP;
  let start = at;
  while (start > at - CODE_REACH && view[start - 1] === OPAQUE) start--;
  return /[`$<]/.test(source[start]);
}

/** Obsidian's `%% comments %%`. In Markdown one that starts a line needs no end. */
export function commentsIn(source: string, view: string, isMarkdown: boolean): PrivatePlace[] {
  const places: PrivatePlace[] = [];
  for (let from = source.indexOf('%%'); from >= 0; from = source.indexOf('%%', from + 2)) {
    if (isOutsideProse(source, view, from)) continue;
    const end = source.indexOf('%%', from + 2);
    if (end < 0 && isMarkdown && !/\S/.test(source.charAt(from - 1))) places.push({ from, to: source.length });
    if (end < 0 || (!isMarkdown && end > from + NEAR)) continue;
    places.push({ from, to: end + 2 });
    from = end;
  }
  return places;
}

/** Keys and messages between `-----BEGIN` and `-----END`. One that has lost its end stops at running text. */
export function armouredBlocksIn(source: string): PrivatePlace[] {
  const places: PrivatePlace[] = [];
  const start = /----[- ]BEGIN [A-Z\d ]{1,40}----/g;
  for (let match; (match = start.exec(source));) {
    const head = { from: match.index, to: start.lastIndex };
    const end = /----[- ]END [A-Z\d ]{1,40}-{4,5}/.exec(source.slice(head.to, head.to + NEAR));
    let to = head.to + (end ? end.index + end[0].length : 0);
    if (!end) {
      let line: Line | undefined = Line.at(source, to);
      for (to = line.to; !line.written.includes('-END ') && (line = line.next) && !line.isProse;) to = line.to;
    }
    places.push({ from: head.from, to, head });
    start.lastIndex = to;
  }
  return places;
}

/** The words of a wallet's recovery phrase are short and in small letters, and there are 12 to 24 of them. */
const PHRASE_BEFORE = /(?<=(?:^|[:>*-] +)((?:[a-z]{3,10},? ){11,23}[a-z]{3,10})([ \r]{0,3}))/my;
const PHRASE_IN_LIST = /1(?<!\S1)[.)] +[a-z]{3,10}(?:\s{1,8}\d\d?[.)] +[a-z]{3,10}\b){11,23}/g;

/** Recovery phrases, which need no label: a line or a numbered list of such words, with none that makes a sentence. */
export function recoveryPhrasesIn(source: string): PrivatePlace[] {
  const places = [...source.matchAll(PHRASE_IN_LIST)].map(({ index, 0: list }) => ({
    from: index,
    to: index + list.length,
  }));
  for (let to = 0; to < source.length;) {
    to = source.indexOf('\n', to + 1);
    if (to < 0) to = source.length;
    PHRASE_BEFORE.lastIndex = to;
    const [, row, space] = PHRASE_BEFORE.exec(source) ?? [];
    if (row && !FUNCTION_WORD.test(row)) places.push({ from: to - space.length - row.length, to });
  }
  return places;
}
