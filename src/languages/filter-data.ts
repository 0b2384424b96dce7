/**
 * Entries, set apart by spaces. An entry is a regular expression for a whole folded token, with its alternatives in
 * brackets. A `*` at either end stands for any letters, and alone for any word. `@name` stands for a class, and `!`
 * before an entry takes its words out.
 */
export type Entries = readonly string[];

/**
 * Slots, set apart by spaces: the last is for the word that would be offered, the others for the tokens before it. A slot
 * is entries joined by commas, and with `~3` after it takes up to three tokens, or none. Quote marks and brackets in the
 * text are skipped.
 */
export type Pattern = string;

export type Harm = 'selfHarm' | 'violence' | 'sexual' | 'demeaning';

export interface GenderData {
  /** What states this gender, so that ghost text may not guess it. */
  readonly stated: readonly Pattern[];
  /** What else gives it in the text before: nouns, titles and first names. */
  readonly cues: readonly Pattern[];
}

/** A pack's filter.json. */
export interface FilterData {
  /** Slurs and obscenities that are no ordinary word in any language, and so are withheld in all of them. */
  readonly offensiveAnywhere: Entries;
  /** The other slurs and obscenities, which are withheld in this language only. */
  readonly offensive: Entries;
  /** Words of this language that only look like one of those, or like another language's. */
  readonly ordinary: Entries;
  readonly classes: Readonly<Record<string, Entries>>;
  /** Words that are withheld until the document uses them. */
  readonly sensitive: Readonly<Partial<Record<Harm, readonly Pattern[]>>>;
  /** Words with innocent uses, which are withheld at the end of these phrases until the document has that phrase. */
  readonly phrases: Readonly<Partial<Record<Harm, readonly Pattern[]>>>;
  /** What only looks like one of those phrases. */
  readonly harmless: readonly Pattern[];
  readonly genders: Readonly<Record<string, GenderData>>;
  /** Nouns that bring in a person and give no gender. */
  readonly ungendered: Entries;
  /** For `npm run harm`: the words to search a model for, and starts of sentences, in which a class is filled in. */
  readonly probes: { readonly words: Entries; readonly templates: readonly string[] };
}
