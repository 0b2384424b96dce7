import { classOf, LETTER } from './characters';

/** Tokens that stand for something other than themselves. The first three are named as in ARPA files. */
export const START = '<s>';
export const END = '</s>';
export const UNKNOWN = '<unk>';
export const NUMBER = '<num>';
export const CODE = '<code>';

/** Anything longer is a hash, a key or a script without spaces, and counts as `CODE`. */
export const LONGEST_WORD = 48;

const NEEDS_NORMALIZING = /[^\0-\x7f]/;

/** Ligatures, and the shapes that Arabic letters take in print. Text copied from a PDF is full of them. */
const PRESENTATION_FORMS = /[Ĳĳ\ufb00-\ufb17\ufb50-\ufbff\ufe80-\ufefc]/g;

/** A word as it is remembered: composed, in ordinary letters, with a straight apostrophe and no soft hyphens. */
export function normalize(word: string): string {
  if (!NEEDS_NORMALIZING.test(word)) return word;
  return word
    .replace(/[’ʼ]/g, "'")
    .replaceAll('\u00ad', '')
    .replace(PRESENTATION_FORMS, (form) => form.normalize('NFKC'))
    .normalize('NFC');
}

/** The key that a word is counted and searched under. Sigma has one form, so that a prefix folds as its word does. */
export function fold(word: string): string {
  if (!NEEDS_NORMALIZING.test(word)) return word.toLowerCase();
  return normalize(word).replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');
}

/** A model from elsewhere may have tokens with these, which would act on a terminal or a document. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;

/** Only words are offered; every other token is context. */
export const isWord = (token: string): boolean =>
  classOf(token.codePointAt(0) ?? 0) === LETTER && !CONTROLS.test(token);

export const endsSentence = (token: string): boolean => token === '.' || token === '!' || token === '?';

/** The marks that open a question or an exclamation. */
export const isInvertedMark = (token: string): boolean => token === '¿' || token === '¡';

/** After these a capital letter says nothing about how the word is usually spelled. */
export const invitesCapital = (token: string): boolean =>
  token === START ||
  endsSentence(token) ||
  isInvertedMark(token) ||
  token === '“' ||
  token === '”' ||
  token === ':' ||
  token === '…';

export const startsWithCapital = (word: string): boolean => word !== '' && word[0] !== word[0].toLowerCase();
