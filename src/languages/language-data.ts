/** What gives a language away. */
export interface Clues {
  /** By its Unicode name, such as `Latin`. */
  readonly script: string;
  /** Its commonest words. One that the default language shares is listed under both, or, if it is a name there, neither. */
  readonly words: string;
  /** A regular expression for spellings that the script's other languages have little of. */
  readonly spelling: string;
}

/** Words that two varieties of a language spell differently. `before` and `after` are regular expressions. */
export interface SpellingDifference {
  readonly before: string;
  /** The varieties are in the same order in every difference. */
  readonly forms: readonly [string, string];
  readonly after: string;
}

/** A pack's language.json. A list of words is one string, in small letters, with spaces between them. */
export interface LanguageData {
  readonly clues: Clues;
  /** Left out by some recipes, and by the statistics of content words. */
  readonly stopWords?: string;
  /** A full stop after one of these ends no sentence. */
  readonly abbreviations?: string;
  /** Each entry lists spellings that can sound the same, for people who spell by ear. */
  readonly sounds?: readonly string[];
  /** The vowels, with no spaces between them. One is easily taken for another. */
  readonly vowels?: string;
  /** Endings that a corpus sometimes cuts off, leaving half a word. */
  readonly contractions?: string;
  readonly varieties?: readonly SpellingDifference[];
}
