import { Tokenizer } from '@huggingface/tokenizers';
import { fold, startsWithCapital } from '../../text/tokens';

/** A token that can be part of a word. */
export interface Piece {
  readonly token: number;
  /** Folded, with the space before it if it starts a word. */
  readonly text: string;
  readonly capital: boolean;
}

const PIECE = /^ ?[\p{L}\p{M}'’]+$/u;
/** A word does not end before these. A token that is half a character decodes to U+FFFD. */
const JOINS = /^[\p{L}\p{M}\p{N}'’_\ufffd]/u;
/** The tokenizer never joins a character to the white space after it, so a text can be encoded in these runs. */
const RUN = /\s*\S+|\s+/g;
const MOST_CACHED_RUNS = 10_000;

/** A byte-level BPE vocabulary, as the pieces that words are made of. */
export class Pieces {
  private readonly tokenizer: Tokenizer;
  /** In the order of their texts. */
  private readonly sorted: Piece[] = [];
  /** The same in arrays, since a search runs through most of them several times. */
  private readonly sortedTokens: Int32Array;
  private readonly capitals: Uint8Array;
  private readonly joining: number[] = [];
  private readonly runs = new Map<string, readonly number[]>();

  /** Takes the content of a tokenizer.json. */
  constructor(description: object, vocabulary: number) {
    // With no special tokens, a writer's `<|endoftext|>` is text like any other.
    this.tokenizer = new Tokenizer({ ...description, added_tokens: [] }, { clean_up_tokenization_spaces: false });
    for (let token = 0; token < vocabulary; token++) {
      const text = this.tokenizer.decode([token]);
      if (JOINS.test(text)) this.joining.push(token);
      if (PIECE.test(text)) this.sorted.push({ token, text: fold(text), capital: startsWithCapital(text.trimStart()) });
    }
    this.sorted.sort((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)));
    this.sortedTokens = Int32Array.from(this.sorted, ({ token }) => token);
    this.capitals = Uint8Array.from(this.sorted, ({ capital }) => Number(capital));
  }

  encode(text: string): number[] {
    const { runs } = this;
    if (runs.size > MOST_CACHED_RUNS) runs.clear();
    return (text.match(RUN) ?? []).flatMap((run) => {
      if (!runs.has(run)) runs.set(run, this.tokenizer.encode(run, { add_special_tokens: false }).ids);
      return runs.get(run)!;
    });
  }

  /** The probability of all pieces that start with a text: those with a capital, and the others. */
  massOf(text: string, next: Float32Array): { capital: number; small: number } {
    const { sortedTokens, capitals } = this;
    let all = 0;
    let capital = 0;
    const [from, to] = this.rangeOf(text);
    for (let at = from; at < to; at++) {
      all += next[sortedTokens[at]];
      capital += capitals[at] * next[sortedTokens[at]];
    }
    return { capital, small: all - capital };
  }

  /** The pieces that start with a text, and are likelier than `least`. */
  likely(text: string, next: Float32Array, least: number): Piece[] {
    const { sortedTokens } = this;
    const found = [];
    const [from, to] = this.rangeOf(text);
    for (let at = from; at < to; at++) if (next[sortedTokens[at]] > least) found.push(this.sorted[at]);
    return found;
  }

  spelling(text: string): Piece[] {
    return this.sorted.slice(this.firstFrom(text), this.firstFrom(`${text}\0`));
  }

  /** The probability that a word ends, given that of each next token. */
  boundary(next: Float32Array): number {
    const { joining } = this;
    let joined = 0;
    for (let at = 0; at < joining.length; at++) joined += next[joining[at]];
    return Math.max(0, 1 - joined);
  }

  /** For no letters, these are the pieces that have no space before them. */
  private rangeOf(text: string): [number, number] {
    return [this.firstFrom(text || '!'), this.firstFrom(`${text}\uffff`)];
  }

  private firstFrom(text: string): number {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.sorted[middle].text < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
