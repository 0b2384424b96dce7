import { hashOf, randomSeed } from '../../ngram/hash';
import { withRoom } from '../memory/growth';

/** Several times what a gigabyte of any language has. */
const MOST_STRINGS = 16e6;
const FIRST_ROOM = 1024;

/** Numbers distinct strings as they come. It reads them in place: slicing each for a Map would take most of a run. */
export class StringTable {
  size = 0;
  private units = new Uint16Array(4 * FIRST_ROOM);
  private offsets = new Int32Array(FIRST_ROOM);
  /** Pairs of a hash and an id plus one. */
  private slots = new Int32Array(4 * FIRST_ROOM);
  private readonly seed = randomSeed();

  /** The id of a stretch of text, which is `size` if it is new. */
  intern(text: string, from = 0, to = text.length): number {
    const { slots, offsets, units } = this;
    const hash = hashOf(text, from, to, this.seed);
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const id = slots[slot + 1] - 1;
      let unit = offsets[id];
      if (offsets[id + 1] - unit !== to - from) continue;
      let at = from;
      while (at < to && units[unit++] === text.charCodeAt(at)) at++;
      if (at === to) return id;
    }
    slots[slot] = hash;
    slots[slot + 1] = this.size + 1;
    return this.append(text, from, to);
  }

  textOf(id: number): string {
    return String.fromCharCode.apply(null, this.units.subarray(this.offsets[id], this.offsets[id + 1]) as never);
  }

  private append(text: string, from: number, to: number): number {
    if (this.size >= MOST_STRINGS) throw new RangeError(`more than ${MOST_STRINGS / 1e6} million distinct words`);
    let end = this.offsets[this.size];
    this.units = withRoom(this.units, end + to - from);
    this.offsets = withRoom(this.offsets, this.size + 2);
    while (from < to) this.units[end++] = text.charCodeAt(from++);
    this.offsets[++this.size] = end;
    if (4 * this.size > this.slots.length) this.rehash();
    return this.size - 1;
  }

  private rehash(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = (old[at] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
  }
}
