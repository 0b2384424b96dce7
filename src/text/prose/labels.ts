import type { Reader } from './reader';
import { pattern } from './rules';
import { anyIn, anyTerm, ORDINARY, termsOf, VERB, withoutWildStart } from './terms';
import { BREAK, MARKUP, OPAQUE } from './view';

/** After these, a value is a secret even if it is a plain word. */
const CERTAIN = termsOf('passwords', 'passphrases');
/** These are everyday words too, so the value has to look the part. */
const LIKELY = termsOf('keys', 'pins').sort((a, b) => b.length - a.length);
const PIN = new RegExp(`^${anyIn('pins')}`, 'iu');
const PASSPHRASE = new RegExp(`${anyIn('passphrases')}$`, 'iu');

const lastWordOf = (term: string): string => withoutWildStart(term).split(' ').at(-1)!;

/** Reading may start at a label's last word, so its other words are looked for behind that. */
const certainLabel = (term: string): string =>
  `${anyTerm([lastWordOf(term)])}(?<=${anyTerm([withoutWildStart(term)])})`;
const likelyLabel = (term: string): string =>
  term.startsWith('*') ? anyTerm([withoutWildStart(term)]) : `(?<![a-z])${anyTerm([term])}`;

const STEM_LETTERS = 5;
const stems = new Set(
  [...CERTAIN.map(lastWordOf), ...LIKELY.map((term) => withoutWildStart(term).split(' ')[0])].map((word) =>
    word.slice(0, STEM_LETTERS),
  ),
);
const cased = (stem: string): string =>
  `[${stem[0]}${stem[0].toUpperCase()}](?:${stem.slice(1)}|${stem.slice(1).toUpperCase()})`;

/** Finds a character of every label. */
export const LABEL_TRIGGER = [...stems]
  .filter((stem) => ![...stems].some((other) => other !== stem && stem.startsWith(other)))
  .map(cased)
  .join('|');

const MARKS = pattern`(?:[*_"'”]|</?[a-z]+>|\})*`;
const SPACE = /(?:[ \t]|[ \t]?\r?\n[ \t>]*)/;
/** As in `password for the router`. */
const OWNER = pattern`(?: ${anyIn('prepositions')}(?: [\p{L}\d.@-]+){1,3}?(?=${MARKS}:| ${VERB}\s))?`;

const LABELLED = new RegExp(
  pattern`
    (?<label>[^\s\x60[\]<>|$\\]{0,80}?(?:
      (?<certain>${CERTAIN.map(certainLabel).join('|')})|${LIKELY.map(likelyLabel).join('|')}))
    (?<gap>${OWNER}${MARKS}(?:
      (?<sign>[ \t]*(?::=?|=>?)${MARKS}[ \t]*(?:\r?\n[ \t]*(?=[\p{L}\d]\S*[ \t]*(?:[\r\n]|$)))?)|
      (?<verb>${SPACE}${VERB}(?: ${anyIn('adverbs')})?:?${SPACE}|[ \t]+[-–—|][ \t]+)|
      [ \t]+
    )[*]*)
    (?<value>"[^"\r\n]+"|'[^'\r\n]+'|“[^”\r\n]+”|\x60[^\x60\r\n]+\x60|(?:(?!\]\(|</)\S)*)
    (?<more>(?: [\p{L}\d-]+){0,11})`,
  'iuy',
);

/** How much of the text after a label is a secret, if any. */
function lengthOfValue({ label, certain, sign, verb, value, more }: Record<string, string>): number | undefined {
  if (value === '') return certain && sign ? 0 : undefined;
  const word = value.replace(/[.,;:!?)*]+$/, '');
  const isQuoted = /^["'“`]/.test(word);
  const isOdd = word.length > 3 && /\d|\p{L}[!#$%^&*@+=]\p{L}/u.test(word) && !/^\d+-\p{Ll}+$|^\[|</u.test(word);
  if (!sign && !verb) return isOdd && (certain || PIN.test(label)) ? word.length : undefined;
  if (isOdd || (certain && isQuoted)) return value.length;
  if (/^[^\p{L}]*$|^\[/u.test(word) || (ORDINARY.test(word) && !(certain && sign && startsPhrase(word, more))))
    return undefined;
  if (!certain) return sign && more === '' ? word.length : undefined;
  return word.length + (word === value && (sign || PASSPHRASE.test(label)) ? more.length : 0);
}

/** `password: correct horse`, but not `password: the one that you chose`. */
const startsPhrase = (word: string, more: string): boolean =>
  more === '' || (word.length > 3 && !more.split(' ').some((other) => ORDINARY.test(other)));

/** Reads a label such as `password:` or `my PIN is`, and masks the value after it. */
export function labelledSecret(reader: Reader): boolean {
  const parts = reader.match(LABELLED)?.groups;
  const length = parts && lengthOfValue(parts);
  if (!parts || length === undefined) return false;
  const gap = parts.gap
    .replace(/[\r\n]/g, reader.state.line === 'soft' ? ' ' : BREAK)
    .replace(/<.*?>|\}/g, (mark) => MARKUP.repeat(mark.length))
    .replace('| ', BREAK + BREAK);
  // A label such as `DB_PASSWORD` or `a.org/?user=ann&token` is no prose itself.
  if (/^[\p{L} -]+$/u.test(parts.label)) reader.write(parts.label);
  else reader.mask(parts.label.length, OPAQUE, 'address');
  reader.write(gap.slice(0, -1));
  // The cursor is in the secret before its first character is typed.
  reader.mask(1, gap.slice(-1), 'secret');
  reader.mask(length, OPAQUE, 'secret');
  return true;
}
