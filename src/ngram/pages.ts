import { UNRESOLVED, type Layer } from './data';
import { ensure } from './format';
import { decodeNumbers, encodeNumbers } from './numbers';

export const PAGE_SECTIONS = 6;
/** Where a context's successors start in its page must fit in 16 bits. */
const LAST_START = 0xffff;

/** Takes for each context its number of successors and its backoff code, and for each n-gram its gap and score code. */
export const encodePage = (
  sizes: Uint32Array,
  backoffCodes: Uint8Array,
  gaps: Uint32Array,
  scoreCodes: Uint8Array,
): Uint8Array[] => [...encodeNumbers(sizes), withoutEmpty(backoffCodes, sizes), ...encodeNumbers(gaps), scoreCodes];

/** Most n-grams are no context, and need no backoff weight. */
function withoutEmpty(codes: Uint8Array, sizes: Uint32Array): Uint8Array {
  const listed = new Uint8Array(codes.length);
  let length = 0;
  for (let context = 0; context < codes.length; context++) if (sizes[context] > 0) listed[length++] = codes[context];
  return listed.subarray(0, length);
}

/** Fills a layer's arrays for one page, unless that has been done. */
export function inflatePage(layer: Layer, page: number): void {
  const sections = layer.deflated[page]?.();
  if (!sections) return;
  const [from, to] = layer.firstContexts.subarray(page);
  const ids = layer.ids.subarray(layer.firstNgrams[page], layer.firstNgrams[page + 1]);
  const sizes = new Uint32Array(to - from);
  decodeNumbers(sections, sizes);
  const listed = sections.next();
  decodeNumbers(sections, ids);
  layOut(sizes, listed, ids, layer.starts.subarray(from), layer.backoffCodes.subarray(from));
  layer.scoreCodes.set(sections.next(ids.length), layer.firstNgrams[page]);
  layer.deflated[page] = undefined;
}

function layOut(
  sizes: Uint32Array,
  listed: Uint8Array,
  ids: Uint32Array,
  starts: Uint16Array,
  codes: Uint8Array,
): void {
  let start = 0;
  let read = 0;
  for (let context = 0; context < sizes.length; start += sizes[context++]) {
    starts[context] = start;
    if (sizes[context] === 0) continue;
    codes[context] = listed[read++];
    ids[start] |= UNRESOLVED;
  }
  ensure(start === ids.length && read === listed.length && start - sizes[sizes.length - 1] <= LAST_START);
}
