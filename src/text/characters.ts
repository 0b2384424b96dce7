const UNKNOWN = 0;
export const LETTER = 1;
/** Accents, joiners and soft hyphens: part of a word, but never its start. */
export const COMBINING = 2;
export const DIGIT = 3;
export const SPACE = 4;
const OTHER = 5;

const classes = new Uint8Array(0x110000);

function classify(character: string): number {
  if (/\p{Variation_Selector}|\p{Me}/u.test(character)) return OTHER;
  if (/\p{L}/u.test(character) && character !== 'ʼ') return LETTER;
  if (/\p{M}|\u00ad|\u200c|\u200d/u.test(character)) return COMBINING;
  if (/\p{N}/u.test(character)) return DIGIT;
  return /[\s\p{Cf}]/u.test(character) ? SPACE : OTHER;
}

/** The class of a code point. Each is looked up in Unicode once, since a regular expression is too slow to scan with. */
export function classOf(codePoint: number): number {
  const known = classes[codePoint];
  return known === UNKNOWN ? (classes[codePoint] = classify(String.fromCodePoint(codePoint))) : known;
}

export const isWordCharacter = (codePoint: number | undefined): boolean =>
  codePoint !== undefined && classOf(codePoint) <= DIGIT;

export const isApostrophe = (code: number): boolean => code === 0x27 || code === 0x2019 || code === 0x2bc;
