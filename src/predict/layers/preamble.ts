import type { Concordance } from './concordance';

/** Tokens that are counted as if they stood above a document's text. */
export class Preamble {
  size = 0;
  /** The position after which the text's own tokens begin. */
  last: number;

  constructor(private readonly concordance: Concordance) {
    this.last = concordance.origin;
  }

  /** The last of the tokens must be `START`. */
  push(written: readonly string[]): void {
    for (const token of written) this.last = this.concordance.insert(this.last, token);
    this.size += written.length;
  }

  pop(count: number): void {
    for (let left = count; left > 0; left--) this.last = this.concordance.remove(this.last);
    this.size -= count;
  }
}
