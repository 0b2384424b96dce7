import { START } from '../../text/tokens';
import { Bigrams, LATEST } from './bigrams';
import { type Form, Lexicon } from './lexicon';
import { NONE, Records } from './records';

/** Stands where a word is being typed, so that it is not evidence for itself. */
export const GAP = '<gap>';

const WORD = 0;
const FORM = 1;
const BEFORE = 2;
const AFTER = 3;
/** Positions that end the same bigram form a list. */
const NEXT_TWIN = 4;
const WIDTH = 6;

/**
 * An editable sequence of tokens that knows its word and bigram counts, and where each bigram occurs. Longer contexts
 * are counted on demand from those places: a table for each order would take four times the memory.
 */
export class Concordance {
  readonly lexicon = new Lexicon();
  readonly bigrams: Bigrams;
  /** The position before all others. It holds `START`. */
  readonly origin: number;
  /** Changes whenever a token does. */
  version = 0;
  private readonly positions: Records;

  constructor(capacity: number) {
    this.positions = new Records(WIDTH, capacity);
    this.bigrams = new Bigrams(Math.ceil(capacity / 2));
    this.origin = this.create(START);
  }

  get size(): number {
    return this.positions.size - 1;
  }

  wordAt(position: number): number {
    return this.positions.cells[position + WORD];
  }

  formAt(position: number): Form {
    return this.lexicon.forms[this.positions.cells[position + FORM]]!;
  }

  before(position: number): number {
    return this.positions.cells[position + BEFORE];
  }

  after(position: number): number {
    return this.positions.cells[position + AFTER];
  }

  /** A position at which a bigram ends; `nextTwin` leads to the others. */
  firstTwin(first: number, second: number): number {
    return this.bigrams.cells[this.bigrams.find(first, second) + LATEST];
  }

  nextTwin(position: number): number {
    return this.positions.cells[position + NEXT_TWIN];
  }

  /** Adds a token, as written, after a position and returns its own. */
  insert(previous: number, written: string): number {
    const next = this.after(previous);
    const position = this.create(written);
    this.part(next);
    this.join(previous, position);
    this.join(position, next);
    this.version++;
    return position;
  }

  /** Removes a token and returns the position before it. */
  remove(position: number): number {
    const previous = this.before(position);
    const next = this.after(position);
    this.part(next);
    this.part(position);
    this.lexicon.release(this.formAt(position));
    this.positions.delete(position);
    this.join(previous, next);
    this.version++;
    return previous;
  }

  private create(written: string): number {
    const form = this.lexicon.use(written);
    const position = this.positions.create();
    this.positions.cells[position + WORD] = form.word;
    this.positions.cells[position + FORM] = form.id;
    return position;
  }

  /** Makes two positions neighbours, and counts what that tells. */
  private join(previous: number, position: number): void {
    const { positions, bigrams } = this;
    positions.cells[previous + AFTER] = position;
    if (position === NONE) return;
    positions.cells[position + BEFORE] = previous;
    const bigram = bigrams.increment(this.wordAt(previous), this.wordAt(position));
    bigrams.cells[bigram + LATEST] = positions.prepend(position, bigrams.cells[bigram + LATEST], NEXT_TWIN);
    this.lexicon.countAfter(this.wordAt(previous), this.formAt(position), 1);
  }

  /** Takes back what `join` counted for a position and the one before it. */
  private part(position: number): void {
    if (position === NONE) return;
    const { positions, bigrams } = this;
    const previous = this.wordAt(this.before(position));
    const bigram = bigrams.find(previous, this.wordAt(position));
    bigrams.cells[bigram + LATEST] = positions.unlink(position, bigrams.cells[bigram + LATEST], NEXT_TWIN);
    bigrams.decrement(bigram);
    this.lexicon.countAfter(previous, this.formAt(position), -1);
  }
}

/** Stands in for a layer that is empty or switched off. */
export const NO_TEXT = new Concordance(2);
