/** A pack's filter.json. An entry is a regular expression for a whole folded word; a `*` at either end stands for any letters. */
export interface FilterData {
  readonly offensive: readonly string[];
  /** Words of this language that only look like an entry of this list, or of another language's. */
  readonly ordinary: readonly string[];
}
