import { anyOf, firstOf, open, pattern } from './rules';
import { OPAQUE } from './view';

const KNOWN_KEY = new RegExp(pattern`
  (?:^|[=:])(?:
    ${anyOf('[sprw]k_(?:live|test)_ gh[pousr]_ github_pat_ glpat- xox[a-z]- whsec_ shpat_ ya29\\. AIza eyJ')}[\w-]{4}|
    ${anyOf('sk- npm_ hf_ pypi- SG\\.')}[\w-]{16}|
    A[KS]IA[A-Z\d]{4}
  )`);

const count = (word: string, expression: RegExp): number => word.match(expression)?.length ?? 0;

/** Random letters change case far more often than the parts of a name from code do, and have fewer vowels. */
function hasRandomCase(word: string): boolean {
  const changes = count(word, /[a-z](?=[A-Z])/g);
  if (word.length < 12 || changes < 3 || !/^[\w+/=-]+$/.test(word)) return false;
  const inSyllables = count(word, /[aeiouy]/gi) >= word.length / 4;
  return count(word, /[a-z]/g) < changes * (inSyllables ? 2 : 3.5);
}

/** `Tulip9x!q`, `P@ssword1`, `Summer2024!` and `Tulip!xQz`, but not `p=0.05`, `R&D2020` or `5*10^3`. */
function mixesSymbols(word: string, punctuation: string): boolean {
  if (!/[a-z]{2}|[a-z].*[A-Z]|[A-Z].*[a-z]/.test(word) || count(word, /[a-z]/gi) < 4) return false;
  if (!/\d/.test(word)) return /[a-z][!#$%^*][a-z]+[A-Z]|[a-z][!#$%^][a-z]+[!#$%^]/.test(word);
  if (/^[A-Za-z][a-z]{3,}\d+[#$%^&@]|^[A-Z][a-z]{3,}\d{2,}[!?*]/.test(word + punctuation)) return true;
  if (/^[A-Za-z]{4,}[!#$%^&*@]+\d+$/.test(word)) return true;
  return /[a-z]\d|\d[a-z]/i.test(word) && /[a-z\d\]}][!#$%^&*?@~]+[a-z\d]/i.test(word);
}

/** `Tr0ub4dor`, `Passw0rd`, `hunter1234` and hashes, but not `OAuth2`, `word2vec`, `1920x1080` or `C6H12O6`. */
function mixesDigits(part: string): boolean {
  if (part.length < 8) return false;
  const changes = count(part, /[a-z](?=\d)|\d(?=[a-z])/gi);
  if (changes >= (/[a-z]/.test(part) ? 3 : 4) && count(part, /[a-z]/gi) >= 3) return true;
  return (changes > 0 && part.length >= 20) || /^[A-Z][a-z]+\d+[a-z]|^[A-Za-z][a-z]{4,}\d{3,}$/.test(part);
}

/** A generated password changes between small letters, capitals, digits and symbols all the time. So may `IPv4/IPv6`. */
function isScrambled(word: string): boolean {
  if (word.length < 8 || !/^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[!-~]+$/.test(word)) return false;
  if (/^\w{1,5}(?:\/\w{1,5})+$/.test(word)) return false;
  return count(word, /[a-z]+|[A-Z][a-z]*|\d+|[^\w.,:/()'-]/g) >= word.length * 0.6;
}

/** Licence keys, UUIDs, and passwords in groups of six. */
const GROUPED_KEY = new RegExp(pattern`
  ^(?=.*[A-Z]\d)[A-Z\d]{4,6}(?:-[A-Z\d]{4,6}){2,}$|
  ^[\da-f]{8}(?:-[\da-f]{4}){3}|
  ^(?=.*\d)(?=.*[A-Z])\w{6}-\w{6}-\w{6}$`);

/** Whether a word, with the punctuation that follows it, looks like a key or a password. */
export function isSecret(word: string, punctuation: string): boolean {
  if (word.length < 7 || !/[a-z]/i.test(word)) return false;
  if (KNOWN_KEY.test(word) || GROUPED_KEY.test(word) || hasRandomCase(word) || isScrambled(word)) return true;
  return mixesSymbols(word, punctuation) || word.split(/[^a-z\d]/i).some(mixesDigits);
}

/** Finds a character of every secret that has no label. */
export const SECRET_TRIGGER =
  /\d(?:[A-Za-z]|(?<=[A-Za-z!$%^&*+=].)|\d{3}[ -]?\d)|[A-Z](?<=[a-z].|A[KS]I.|sk-.)|[!$%^*][a-z]|-(?:----B|(?<=\bsk-|glpat-|xox.-))/;

const CARD = /(?:\d{4}(?:[ -]\d{4}){2}[ -]\d{1,4}(?:[ -]\d{3}\b)?|\d{4}[ -]\d{6}[ -]\d{4,5}|\d{13,19})\b/;
const IBAN = /[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?\b/;
// A block that has lost its last line ends where sentences start again.
const PEM_END = /-----END [A-Z\d ]{1,40}-----|(?=\r?\n[a-z]{1,20} [^\s:]{1,20} )/;

/** The secrets that have spaces in them. */
export const spacedSecret = firstOf(
  open(pattern`${CARD}|${IBAN}`, OPAQUE, 'secret'),
  open(/-----BEGIN [A-Z\d ]+-----/, OPAQUE, 'secret', PEM_END),
);
