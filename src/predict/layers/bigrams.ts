import { hashOfPair } from '../../ngram/hash';
import { NONE, Records } from './records';

const FIRST = 0;
export const SECOND = 1;
export const COUNT = 2;
/** The latest of the positions at which the bigram ends. */
export const LATEST = 3;
const NEXT_IN_BUCKET = 4;
/** Bigrams with the same first word form a list, the most recently used first. */
export const NEXT_SIBLING = 5;
const WIDTH = 7;

/** When there are this many bigrams to a bucket, the buckets grow by this factor. */
const MOST_LOAD = 2;
const GROWTH = 4;

/** A hash table of the pairs of neighbouring words in a live layer. */
export class Bigrams extends Records {
  private buckets: Int32Array;
  private readonly firstSiblings: number[] = [];
  private readonly varieties: number[] = [];

  constructor(capacity: number) {
    super(WIDTH, capacity);
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(capacity)));
  }

  find(first: number, second: number): number {
    const { cells } = this;
    let id = this.buckets[this.bucketOf(first, second)];
    while (id !== NONE && (cells[id + FIRST] !== first || cells[id + SECOND] !== second)) {
      id = cells[id + NEXT_IN_BUCKET];
    }
    return id;
  }

  countOf(first: number, second: number): number {
    return this.cells[this.find(first, second) + COUNT];
  }

  firstAfter(word: number): number {
    return this.firstSiblings[word] ?? NONE;
  }

  /** How many different words follow this one. */
  varietyAfter(word: number): number {
    return this.varieties[word] ?? 0;
  }

  increment(first: number, second: number): number {
    let id = this.find(first, second);
    if (id === NONE) id = this.insert(first, second);
    else this.firstSiblings[first] = this.unlink(id, this.firstSiblings[first], NEXT_SIBLING);
    this.firstSiblings[first] = this.prepend(id, this.firstSiblings[first], NEXT_SIBLING);
    this.cells[id + COUNT]++;
    return id;
  }

  decrement(id: number): void {
    const { cells, buckets } = this;
    if (--cells[id + COUNT] > 0) return;
    const first = cells[id + FIRST];
    this.firstSiblings[first] = this.unlink(id, this.firstSiblings[first], NEXT_SIBLING);
    this.varieties[first]--;
    const bucket = this.bucketOf(first, cells[id + SECOND]);
    let previous = buckets[bucket];
    if (previous === id) buckets[bucket] = cells[id + NEXT_IN_BUCKET];
    else {
      while (cells[previous + NEXT_IN_BUCKET] !== id) previous = cells[previous + NEXT_IN_BUCKET];
      cells[previous + NEXT_IN_BUCKET] = cells[id + NEXT_IN_BUCKET];
    }
    this.delete(id);
  }

  private insert(first: number, second: number): number {
    if (this.size === MOST_LOAD * this.buckets.length) this.rehash();
    while (this.varieties.length <= first) {
      this.varieties.push(0);
      this.firstSiblings.push(NONE);
    }
    this.varieties[first]++;
    const id = this.create();
    this.cells[id + FIRST] = first;
    this.cells[id + SECOND] = second;
    this.file(id);
    return id;
  }

  private file(id: number): void {
    const bucket = this.bucketOf(this.cells[id + FIRST], this.cells[id + SECOND]);
    this.cells[id + NEXT_IN_BUCKET] = this.buckets[bucket];
    this.buckets[bucket] = id;
  }

  private rehash(): void {
    this.buckets = new Int32Array(GROWTH * this.buckets.length);
    for (let id = WIDTH; id < this.cells.length; id += WIDTH) if (this.cells[id + COUNT] > 0) this.file(id);
  }

  private bucketOf(first: number, second: number): number {
    return hashOfPair(first, second) & (this.buckets.length - 1);
  }
}
