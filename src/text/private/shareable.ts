import { isWordCharacter } from '../characters';
import { proseOf } from '../prose/prose';
import { OPAQUE, type Syntax } from '../prose/view';
import { NEAR } from './blocks';
import { inCommonMarkup } from './markups';
import { privatePlaces } from './places';
import type { PrivatePlace, Range } from './range';

/**
 * The prose view of a text without its private places. This is all of a document that may reach another document or a
 * trained model. The name of its file counts as a heading.
 */
export const shareableProse = (source: string, syntax: Syntax, path = ''): string =>
  withoutPrivatePlaces(source, proseOf(source, syntax), syntax, path);

/** The same, for a view that the caller has put together. */
export function withoutPrivatePlaces(source: string, view: string, syntax: Syntax, path: string): string {
  return masked(view, placesOf(source, view, syntax, path));
}

export function placesOf(source: string, view: string, syntax: Syntax, path: string): Range[] {
  const { text, places } = inCommonMarkup(source.replace(/\r(?!\n)/g, '\n'), syntax);
  return places.concat(privatePlaces(text, view, syntax === 'markdown' || syntax === 'mdx', path));
}

/** Fills the places, but for their line ends. A word that is partly in one is filled whole. */
export function masked(text: string, places: readonly Range[]): string {
  const splitsWord = (at: number) => isWordCharacter(text.codePointAt(at - 1)) && isWordCharacter(text.codePointAt(at));
  let result = '';
  for (let { from, to } of places.toSorted((a, b) => a.from - b.from)) {
    [from, to] = [Math.max(from, result.length), Math.min(to, text.length)];
    if (from >= to) continue;
    while (from > result.length && splitsWord(from)) from--;
    while (splitsWord(to)) to++;
    result +=
      text.slice(result.length, from) + text.slice(from, to).replace(/[^\n]+/g, (line) => OPAQUE.repeat(line.length));
  }
  return result + text.slice(result.length);
}

/** What the next piece must see of a text up to `end`: its last lines, under the heads of places that reach them. */
function contextOf(text: string, end: number, places: readonly PrivatePlace[]): string {
  const near = Math.max(0, end - NEAR);
  const lineStart = near && text.indexOf('\n', near) + 1;
  const from = lineStart >= near && lineStart < end ? lineStart : near;
  const heads = new Map<number, string>();
  for (const { head, to } of places) {
    if (head && head.to < from && to > from) heads.set(head.from, `${text.slice(head.from, head.to).slice(-NEAR)}\n`);
  }
  const ordered = [...heads].sort(([a], [b]) => a - b).map(([, head]) => head);
  return ordered.join('') + text.slice(from, end);
}

/** Plain text of any size, in the same pieces, with its private places filled. It is then ready to be read as prose. */
export async function* shareablePieces(
  pieces: AsyncIterable<string> | Iterable<string>,
  path = '',
): AsyncIterable<string> {
  let context = '';
  function share(piece: string, next: string): string {
    const text = context + piece + next.slice(0, NEAR);
    const [from, to] = [context.length, context.length + piece.length];
    const places = privatePlaces(text, text, false, path);
    context = contextOf(text, to, places);
    return masked(text, places).slice(from, to);
  }
  let waiting: string | undefined;
  for await (const piece of pieces) {
    if (waiting !== undefined) yield share(waiting, piece);
    waiting = piece;
  }
  if (waiting !== undefined) yield share(waiting, '');
}
