import { randomSeed } from '../../ngram/vocabulary';
import { withRoom } from '../memory/growth';

/** The n-grams of one order as they arrive, found by their context's index in the table below and their last id. */
export class NgramTable {
  size = 0;
  contexts = new Uint32Array(1024);
  ids = new Uint32Array(1024);
  /** The index of the n-gram's suffix in the table below. */
  links = new Uint32Array(1024);
  /** Over the listed spellings of the n-gram, the sum of the probability times the share of the context's spelling. */
  sums = new Float32Array(1024);
  /** Over the same, the sum of the spellings' shares: 0 for an n-gram that is only here because a longer one needs it. */
  shares = new Float32Array(1024);
  private slots = new Uint32Array(2048);
  private readonly seed = randomSeed();

  /** The index of an n-gram, which is the previous `size` if it is new. */
  place(context: number, id: number): number {
    const slot = this.slotOf(context, id);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    const index = this.size++;
    this.slots[slot] = this.size;
    if (this.size > this.ids.length) this.grow();
    this.contexts[index] = context;
    this.ids[index] = id;
    if (4 * this.size > 3 * this.slots.length) this.rehash();
    return index;
  }

  private slotOf(context: number, id: number): number {
    const { slots, contexts, ids } = this;
    const mixed = Math.imul(context ^ this.seed, 0x9e3779b1);
    const hash = Math.imul(mixed ^ (mixed >>> 15) ^ id, 0x85ebca6b);
    const mask = slots.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (slots[slot] > 0 && (contexts[slots[slot] - 1] !== context || ids[slots[slot] - 1] !== id))
      slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    this.contexts = withRoom(this.contexts, this.size);
    this.ids = withRoom(this.ids, this.size);
    this.links = withRoom(this.links, this.size);
    this.sums = withRoom(this.sums, this.size);
    this.shares = withRoom(this.shares, this.size);
  }

  private rehash(): void {
    this.slots = new Uint32Array(2 * this.slots.length);
    for (let index = 0; index < this.size; index++)
      this.slots[this.slotOf(this.contexts[index], this.ids[index])] = index + 1;
  }
}
