import { HIGHEST_ORDER, LIMITS } from '../../ngram/format';
import type { Meter } from '../../work/progress';

/** A file with no header within this many lines is no ARPA file. */
const LONGEST_PREAMBLE = 1000;
/** Some tools write the logarithm of a certainty as a little over zero. */
const ROUNDING_ERROR = 0.01;

/** One line of an ARPA file. The object is reused, and its tokens are left in the text to save slicing them. */
export interface ArpaEntry {
  order: number;
  /** Not its logarithm. */
  probability: number;
  text: string;
  /** Where each token starts and ends. */
  readonly bounds: Int32Array;
}

/** About 2.5 GB of memory. */
export const MOST_ENTRIES = 50e6;

const isBlank = (code: number): boolean => code === 0x20 || code === 0x09 || code === 0x0d;

/** Finds the fields of a line, and returns how many there are. Those that `bounds` has no room for are only counted. */
function splitFields(text: string, at: number, end: number, bounds: Int32Array): number {
  let fields = 0;
  for (; at < end; at++) {
    if (isBlank(text.charCodeAt(at))) continue;
    bounds[2 * fields] = at;
    while (at < end && !isBlank(text.charCodeAt(at))) at++;
    bounds[2 * fields++ + 1] = at;
  }
  return fields;
}

/** Reads the format of KenLM, SRILM and IRSTLM. Orders above ours are passed over, and so are backoff weights. */
export class ArpaParser {
  /** How many n-grams the header promises for each order, from 1. */
  readonly sizes: number[] = [];
  private state: 'preamble' | 'header' | 'entries' | 'end' = 'preamble';
  private line = 0;
  private left = 0;
  private read = 0;
  private readonly fields = new Int32Array(2 * (HIGHEST_ORDER + 2));
  private readonly entry: ArpaEntry = { order: 0, probability: 0, text: '', bounds: this.fields.subarray(2) };

  constructor(
    private readonly onEntry: (entry: ArpaEntry) => void,
    private readonly meter: Meter,
  ) {}

  private get wanted(): number {
    return this.sizes.slice(0, HIGHEST_ORDER).reduce((sum, size) => sum + size, 0);
  }

  /** Takes whole lines. */
  push(text: string): void {
    for (let from = 0, to; from < text.length && this.state !== 'end'; from = to + 1) {
      to = text.indexOf('\n', from);
      if (to < 0) to = text.length;
      this.line++;
      const count = splitFields(text, from, to, this.fields);
      if (this.state === 'preamble' && this.line > LONGEST_PREAMBLE) this.finish();
      if (count === 0) continue;
      if (this.state === 'entries' && text[this.fields[0]] !== '\\') this.readEntry(text, count);
      else this.readHeading(text.slice(from, to).trim());
    }
    if (this.read > 0) this.meter(this.read / this.wanted);
  }

  finish(): void {
    if (this.state === 'preamble') throw new Error('not an ARPA file: it does not start with \\data\\');
    if (this.state !== 'end') throw new Error('the ARPA file is cut off: it has no \\end\\');
  }

  private fail(cause: string): never {
    throw new Error(`line ${this.line}: ${cause}`);
  }

  private readHeading(line: string): void {
    if (this.state === 'preamble') {
      if (/^(q|i)ARPA\b/.test(line)) this.fail("this is one of IRSTLM's own formats; run compile-lm --text=yes on it");
      if (line === '\\data\\') this.state = 'header';
      return;
    }
    const size = this.state === 'header' ? /^ngram\s+(\d+)\s*=\s*(\d+)$/.exec(line) : null;
    if (size) return this.readSize(Number(size[1]), Number(size[2]));
    const { entry, sizes } = this;
    if (!sizes[0]) this.fail('the header lists no words');
    if (this.left > 0) this.fail(`there are fewer ${entry.order}-grams than the header says`);
    const expected = entry.order < sizes.length ? `\\${entry.order + 1}-grams:` : '\\end\\';
    if (line !== expected) this.fail(`expected ${expected}`);
    this.state = entry.order < sizes.length ? 'entries' : 'end';
    this.left = sizes[entry.order++];
  }

  private readSize(order: number, size: number): void {
    if (order !== this.sizes.length + 1) this.fail(`expected the number of ${this.sizes.length + 1}-grams`);
    this.sizes.push(size);
    if (this.wanted > MOST_ENTRIES || this.sizes[0] > LIMITS.tokens) {
      throw new Error(
        `the limit is ${MOST_ENTRIES / 1e6} million n-grams and ${LIMITS.tokens / 1e6} million words; prune the model first`,
      );
    }
  }

  private readEntry(text: string, count: number): void {
    const { entry, fields } = this;
    if (this.left-- === 0) this.fail(`there are more ${entry.order}-grams than the header says`);
    if (entry.order > HIGHEST_ORDER) return;
    if (count !== entry.order + 1 && count !== entry.order + 2)
      this.fail(`expected a probability and ${entry.order} token(s)`);
    const field = text.slice(fields[0], fields[1]);
    const log = /^-inf/i.test(field) ? -Infinity : Number(field);
    // IRSTLM's rounding leaves some logarithms just above zero.
    if (!(log < ROUNDING_ERROR)) this.fail('expected the logarithm of a probability');
    entry.probability = 10 ** Math.min(log, 0);
    entry.text = text;
    this.read++;
    this.onEntry(entry);
  }
}
