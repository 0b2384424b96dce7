/**
 * A pack's private.json. Every pack's entries apply to every text, in any case. In an entry, `*` stands for any letters,
 * and a space for a space, a hyphen, an underscore or nothing.
 */
export interface PrivateData {
  /** Labels whose value is a secret even as a plain word, and even in its own document. */
  readonly passwords: readonly string[];
  /** The same, for values of several words. */
  readonly passphrases: readonly string[];
  /** Labels of short numbers. In capitals they are as sure as `secrets`, and otherwise they are `keys`. */
  readonly pins: readonly string[];
  /** Everyday words that label a secret when the value looks the part, even in its own document. */
  readonly keys: readonly string[];
  /** Labels that keep their place out of other documents, as `passwords` and `passphrases` also do. */
  readonly secrets: readonly string[];
  /** Everyday words that do so only when they are set as a label, as `keys` and `pins` also do. */
  readonly hints: readonly string[];
  /** Phrases that hold a label and are none, such as "source code". */
  readonly everyday: readonly string[];
  /** Words that show a heading to be about secrets, and not over some: "Password hashing". */
  readonly topics: readonly string[];
  /** What joins a label to its value: "is". */
  readonly verbs: readonly string[];
  /** Verbs that are other words in other languages, and so count only after this pack's labels. */
  readonly ownVerbs: readonly string[];
  /** What may follow such a verb: "now". */
  readonly adverbs: readonly string[];
  /** What joins a label to the thing that it opens: "for". */
  readonly prepositions: readonly string[];
  readonly conjunctions: readonly string[];
  /** Articles and possessives. */
  readonly determiners: readonly string[];
  /** How a sentence starts that goes on about the last one's secret: "It is now…". */
  readonly pronouns: readonly string[];
  /** What people say about a password, rather than the password: "incorrect". */
  readonly ordinary: readonly string[];
  /** Small words that start a pair such as "and/or", and not a path. */
  readonly alternatives: readonly string[];
  /** Kinds of street that come after the street's name, or end it: "lane", "*straße". */
  readonly streetsAfterName: readonly string[];
  /** Kinds of street that come before the name: "rue". */
  readonly streetsBeforeName: readonly string[];
  /** What may stand between a street and its house number: "no.". */
  readonly houseNumbers: readonly string[];
}
