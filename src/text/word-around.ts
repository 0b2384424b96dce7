import { classOf, COMBINING, DIGIT, isApostrophe, isWordCharacter, LETTER } from './characters';

const isLowSurrogate = (code: number) => (code & 0xfc00) === 0xdc00;
const previous = (view: string, at: number) => at - (at > 1 && isLowSurrogate(view.charCodeAt(at - 1)) ? 2 : 1);
const classAt = (view: string, at: number) => classOf(view.codePointAt(at) ?? 0x20);

/** The word that a cursor touches, or the empty range at the cursor. An apostrophe just typed, as in `don'`, belongs. */
export function wordAround(view: string, cursor: number): { from: number; to: number } {
  const joins = (at: number) =>
    isApostrophe(view.charCodeAt(at)) &&
    classAt(view, previous(view, at)) <= DIGIT &&
    (at + 1 === cursor || classAt(view, at + 1) === LETTER);
  const belongs = (at: number) => isWordCharacter(view.codePointAt(at)) || joins(at);
  let from = cursor;
  while (from > 0 && belongs(previous(view, from))) from = previous(view, from);
  while (from < cursor && classAt(view, from) === COMBINING) from++;
  let to = cursor;
  while (to < view.length && belongs(to)) to += view.codePointAt(to)! > 0xffff ? 2 : 1;
  return { from, to };
}
