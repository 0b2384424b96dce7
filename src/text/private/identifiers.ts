import { isWordCharacter } from '../characters';
import { Scanner } from '../scanner';
import { fold } from '../tokens';
import type { Range } from './range';
import { streetAddressAt } from './streets';

/** An identifier leaves its own document only when the writer has put it in this many. */
export const SEVERAL_DOCUMENTS = 2;

/** Anything this short is a term, such as `IPv6`, `H2O` or `mp3`. */
const LONGEST_TERM = 4;

/** A word that mixes letters and digits, or a street address. */
export interface Identifier extends Range {
  /** The same wherever it is written. */
  readonly key: string;
}

function* identifiersIn(view: string): Generator<Identifier, undefined> {
  const digit = /\d/g;
  for (let end = 0; digit.test(view); digit.lastIndex = end) {
    let from = digit.lastIndex - 1;
    while (from > end && isWordCharacter(view.charCodeAt(from - 1))) from--;
    const scanner = new Scanner(view, from);
    while (scanner.end < digit.lastIndex) scanner.next();
    const isNumber = from === digit.lastIndex - 1;
    const address = isNumber ? streetAddressAt(view, from) : undefined;
    end = Math.max(scanner.end, address?.to ?? 0);
    if (address) yield { ...address, key: fold(address.street).replace(/[^\p{L}\d]+/gu, ' ') };
    else if (!isNumber && end - from > LONGEST_TERM) yield { from, to: end, key: fold(view.slice(from, end)) };
  }
}

/** Tells which tokens of a prose view belong to an identifier. They must be asked for in order. */
export class Identifiers {
  private readonly rest: Generator<Identifier, undefined>;
  private current: Identifier | undefined;

  constructor(view: string) {
    this.rest = identifiersIn(view);
    this.current = this.rest.next().value;
  }

  /** The key of the identifier that the scanner's token is a word of, if any. */
  keyAt({ start, end, symbol }: Scanner): string | undefined {
    while (this.current && this.current.to <= start) this.current = this.rest.next().value;
    return this.current && this.current.from < end && symbol === undefined ? this.current.key : undefined;
  }
}
