import { ensure } from './format';
import type { Sections } from './sections';

// Whole numbers as two sections: a head byte for each, and tail bytes for the large ones. The heads are skewed and
// deflate well once the nearly random tails are kept out of them.

const SMALL = 128;
const HUGE_HEAD = 255;
const HUGE = SMALL + (HUGE_HEAD - SMALL) * 256;
const HUGE_TAIL_BYTES = 3;

export function encodeNumbers(numbers: Uint32Array): [heads: Uint8Array, tails: Uint8Array] {
  let tailLength = 0;
  for (let index = 0; index < numbers.length; index++) {
    if (numbers[index] >= SMALL) tailLength += numbers[index] < HUGE ? 1 : HUGE_TAIL_BYTES;
  }
  const heads = new Uint8Array(numbers.length);
  const tails = new Uint8Array(tailLength);
  for (let index = 0, at = 0; index < numbers.length; index++) {
    const number = numbers[index];
    if (number < SMALL) heads[index] = number;
    else if (number < HUGE) {
      heads[index] = SMALL + ((number - SMALL) >> 8);
      tails[at++] = number - SMALL;
    } else {
      heads[index] = HUGE_HEAD;
      for (let shift = 0; shift < 8 * HUGE_TAIL_BYTES; shift += 8) tails[at++] = number >> shift;
    }
  }
  return [heads, tails];
}

export function decodeNumbers(sections: Sections, numbers: Uint32Array): void {
  const heads = sections.next(numbers.length);
  const tails = sections.next();
  let at = 0;
  for (let index = 0; index < heads.length; index++) {
    const head = heads[index];
    if (head < SMALL) numbers[index] = head;
    else if (head < HUGE_HEAD) numbers[index] = SMALL + ((head - SMALL) << 8) + tails[at++];
    else numbers[index] = tails[at++] | (tails[at++] << 8) | (tails[at++] << 16);
  }
  ensure(at === tails.length);
}
