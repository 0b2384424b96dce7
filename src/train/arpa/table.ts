import { hashOfPair, randomSeed } from '../../ngram/hash';
import { withRoom } from '../memory/growth';

const FIRST_ROOM = 1024;
/** The share of the slots that may be taken. */
const MOST_LOAD = 0.75;

/** The n-grams of one order as they arrive, found by their context's index in the table below and their last id. */
export class NgramTable {
  size = 0;
  contexts = new Uint32Array(FIRST_ROOM);
  ids = new Uint32Array(FIRST_ROOM);
  /** The index of the n-gram's suffix in the table below. */
  links = new Uint32Array(FIRST_ROOM);
  /** Over the listed spellings of the n-gram, the sum of the probability times the share of the context's spelling. */
  sums = new Float32Array(FIRST_ROOM);
  /** Over the same, the sum of the spellings' shares: 0 for an n-gram that is only here because a longer one needs it. */
  shares = new Float32Array(FIRST_ROOM);
  private slots = new Uint32Array(2 * FIRST_ROOM);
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
    if (this.size > MOST_LOAD * this.slots.length) this.rehash();
    return index;
  }

  private slotOf(context: number, id: number): number {
    const { slots, contexts, ids } = this;
    const mask = this.slots.length - 1;
    let slot = hashOfPair(context ^ this.seed, id) & mask;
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
