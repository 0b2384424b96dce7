import { isWordCharacter } from '../../text/characters';
import { Scanner } from '../../text/scanner';
import { LONGEST_WORD } from '../../text/tokens';

/** A chunk ends at the first white space after this many characters. */
const SHORTEST_CHUNK = 256;
/** Text with no white space, such as minified JSON or Chinese, is cut about here, or each edit would recount it all. */
const LONGEST_CHUNK = 1024;
/** Enough text on either side of such a cut to tell a word from a token that is too long to be one. */
export const CUT_REACH = LONGEST_WORD + 16;

const SPACE = /[ \n]/;

export const startsWithSpace = (view: string): boolean => SPACE.test(view.charAt(0));

/** Where to end the chunk of a prose view that starts at `from`. The cut never parts a word. */
export function chunkEnd(view: string, from: number): number {
  const rest = view.length - from;
  if (rest <= 2 * SHORTEST_CHUNK) return view.length;
  const limit = from + LONGEST_CHUNK;
  const space = view.slice(from + SHORTEST_CHUNK, limit).search(SPACE);
  if (space >= 0) return from + SHORTEST_CHUNK + space;
  return rest <= LONGEST_CHUNK + SHORTEST_CHUNK ? view.length : cutNear(view, from, limit);
}

/** Near `limit`: the end of a token that no word follows, or else a token's start, or else the inside of a long token. */
function cutNear(view: string, from: number, limit: number): number {
  const [earliest, latest] = [limit - CUT_REACH, limit + CUT_REACH];
  let cut = view.codePointAt(limit - 1)! > 0xffff ? limit + 1 : limit;
  for (const scanner = new Scanner(view, from, latest); scanner.next();) {
    const { start, end } = scanner;
    if (end >= earliest && end < latest && !isWordCharacter(view.codePointAt(end))) return end;
    if (start >= earliest) cut = start;
  }
  return cut;
}
