/** A stretch of a text. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A stretch that stays in its own document. */
export interface PrivatePlace extends Range {
  /** The line that makes it so, if that can be far above it: a heading, or a table's header. */
  readonly head?: Range;
}
