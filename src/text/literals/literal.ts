/**
 * What brings a literal up. A `name` is completed in prose and in a code span, a `span` only there, and the next three
 * after `#`, `@` and `[[`. A `citation` is a name with its year, and a `signature` the short lines that end a letter.
 */
export type LiteralKind = 'name' | 'span' | 'tag' | 'mention' | 'link' | 'citation' | 'signature';

/** Something that is no word of the language, and is only ever completed whole and exactly. */
export interface Literal {
  readonly kind: LiteralKind;
  /** Without the marks that open and close it. */
  readonly text: string;
}

export interface PlacedLiteral extends Literal {
  readonly from: number;
}

export const LONGEST_LITERAL = 80;
