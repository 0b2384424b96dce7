/** A consonant, or letters that end in `qu`, whose vowel gave way to an apostrophe before another vowel or an `h`. */
const ELISION = /^(?:[cdjlmnst]|\p{L}*qu)'(?=$|[aeiouyhàâæèéêëîïôœùûü])/u;

/** The elided word that a folded word or prefix begins with, such as the `l'` of `l'arbre`, or else ''. */
export const elisionOf = (word: string): string => (word.includes("'") ? (ELISION.exec(word)?.[0] ?? '') : '');

/** A folded word without an elided word before it or a possessive after it. */
export const coreOf = (word: string): string => word.slice(elisionOf(word).length).replace(/'s$/, '');
