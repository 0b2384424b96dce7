import { PACKS } from '../../languages/packs';
import type { PrivateData } from '../../languages/private-data';

type List = keyof PrivateData;

/** The entries of some lists of private.json, from every pack. */
export const termsOf = (...lists: List[]): string[] => [
  ...new Set(PACKS.flatMap((pack) => lists.flatMap((list) => pack.private[list]))),
];

/** The letters and accents of the alphabets, in either case under the flag `i`. `\p{L}` is slow to compile so often. */
const LETTER = String.raw`[a-z\xc0-\u1fff]`;
/** Bounded, so that a pattern takes a fixed time in a run of any length. */
const LETTERS = `${LETTER}{0,30}`;
const JOINT = String.raw`(?:[ \xa0_-]?| ?\r?\n[ \t>]{0,8})`;

function patternOfCharacter(character: string): string {
  if (character === '*') return LETTERS;
  if (character === ' ') return JOINT;
  if (character === "'") return "['’]";
  if (character === '.') return '\\.';
  const decomposed = character.normalize('NFD');
  return decomposed === character ? character : `(?:${character}|${decomposed})`;
}

/** A pattern, for the flag `u`, that matches any of the terms and tries the longest first. */
export function anyTerm(terms: readonly string[]): string {
  const patterns = terms.toSorted((a, b) => b.length - a.length).map((term) => [...term].map(patternOfCharacter));
  return terms.length > 0 ? `(?:${patterns.map((parts) => parts.join('')).join('|')})` : '(?!)';
}

export const anyIn = (...lists: List[]): string => anyTerm(termsOf(...lists));

/** The same for whole words. An ending such as `*ed` needs a stem of `stem` letters. */
export function anyWordIn(list: List, stem: number): string {
  const terms = termsOf(list);
  const endings = terms.filter((term) => term.startsWith('*')).map(withoutWildStart);
  return String.raw`(?:${anyTerm(terms.filter((term) => !term.startsWith('*')))}|[\p{L}\d]{${stem},}${anyTerm(endings)})`;
}

export const withoutWildStart = (term: string): string => term.replace(/^\*/, '');

export const WORD_START = `(?<!${LETTER})`;
export const WORD_END = `(?!${LETTER})`;

const ownVerbs = PACKS.filter((pack) => pack.private.ownVerbs.length > 0).map(({ private: data }) => {
  const labels = [...data.passwords, ...data.passphrases, ...data.pins, ...data.keys, ...data.hints];
  const verb = anyTerm(data.ownVerbs);
  return String.raw`${verb}(?<=${anyTerm(labels.map(withoutWildStart))}\s+${verb})`;
});

/** A verb that joins a label to its value. */
export const VERB = `(?:${[anyIn('verbs'), ...ownVerbs].join('|')})`;

/** What people say about a password, rather than the password. */
export const ORDINARY = new RegExp(String.raw`^(?:\p{L}{1,3}|(?=\p{L}+$)${anyWordIn('ordinary', 1)})$`, 'iu');
