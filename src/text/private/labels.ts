import { isWordCharacter } from '../characters';
import { anyTerm, termsOf, withoutWildStart, WORD_END, WORD_START } from '../prose/terms';
import type { Range } from './range';

/** Words that speak of a secret. */
export interface Label extends Range {
  /** Whether they always do, as `password` does. `key` and `code` do only when they are set as a label. */
  readonly sure: boolean;
}

type Kind = 'everyday' | 'sure' | 'pin' | 'hint';

/** Of two terms that match equally far, the earlier kind wins. */
const TERMS: Record<Kind, string[]> = {
  everyday: termsOf('everyday'),
  sure: termsOf('passwords', 'passphrases', 'secrets'),
  pin: termsOf('pins'),
  hint: termsOf('keys', 'hints'),
};

// One pattern of all the terms would take longer than the rest of training. So terms are filed under a hash of their
// first three characters, and a pattern is tried only where the text has that hash.
const HASH_BITS = 5;
const HASH_MASK = (1 << (3 * HASH_BITS)) - 1;
const AT_WORD_START = 1;
const ANYWHERE = 2;

/** Small and capital letters share a code, and all that is no letter has 0. */
const codes = new Uint16Array(0x10000);
for (const term of Object.values(TERMS).flat()) {
  for (const letter of (term + term.normalize('NFD')).match(/[\p{L}\p{M}\d]/gu)!) {
    const capital = letter.toUpperCase();
    codes[letter.charCodeAt(0)] = letter.charCodeAt(0);
    if (capital.length === 1) codes[capital.charCodeAt(0)] = letter.charCodeAt(0);
  }
}

const rolled = (hash: number, code: number): number => ((hash << HASH_BITS) ^ (code & 31)) & HASH_MASK;

const starts = new Uint8Array(HASH_MASK + 1);
const filed = new Map<number, { kind: Kind; terms: string[]; pattern?: RegExp }[]>();

for (const [kind, terms] of Object.entries(TERMS) as [Kind, string[]][]) {
  for (const term of terms) {
    const bare = withoutWildStart(term);
    for (const form of [bare, bare.normalize('NFD'), bare.replaceAll(' ', '')]) {
      const hash = [0, 1, 2].reduce((hash, at) => rolled(hash, codes[form.charCodeAt(at)] ?? 0), 0);
      starts[hash] |= term === bare ? AT_WORD_START : ANYWHERE;
      const groups = filed.get(hash) ?? [];
      if (groups.at(-1)?.kind !== kind) groups.push({ kind, terms: [] });
      if (groups.at(-1)!.terms.at(-1) !== term) groups.at(-1)!.terms.push(term);
      filed.set(hash, groups);
    }
  }
}

function patternOf(terms: readonly string[]): RegExp {
  const whole = terms.filter((term) => !term.startsWith('*'));
  const endings = terms.filter((term) => term.startsWith('*')).map(withoutWildStart);
  return new RegExp(`(?:${WORD_START}${anyTerm(whole)}|${anyTerm(endings)})${WORD_END}`, 'iuy');
}

function longestTermAt(text: string, from: number, hash: number): { kind: Kind; to: number } | undefined {
  let longest;
  for (const group of filed.get(hash)!) {
    const pattern = (group.pattern ??= patternOf(group.terms));
    pattern.lastIndex = from;
    if (pattern.test(text) && pattern.lastIndex > (longest?.to ?? 0))
      longest = { kind: group.kind, to: pattern.lastIndex };
  }
  return longest;
}

const startsWord = (text: string, at: number): boolean =>
  at === 0 || !isWordCharacter(text.charCodeAt(at - 1)) || text.charCodeAt(at - 1) <= 0x39;

/** The labels of a text, in order. */
export function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (let at = 0, hash = 0, end = 0; at <= text.length; at++) {
    hash = rolled(hash, at < text.length ? codes[text.charCodeAt(at)] : 0);
    const start = starts[hash];
    const from = at - 2;
    if (start === 0 || from < end || (start === AT_WORD_START && !startsWord(text, from))) continue;
    const term = longestTermAt(text, from, hash);
    if (!term) continue;
    end = term.to;
    const sure = term.kind === 'sure' || (term.kind === 'pin' && /^\p{Lu}{2}/u.test(text.slice(from, end)));
    // An everyday word in backticks is a name from code.
    if (sure || (term.kind !== 'everyday' && text[from - 1] !== '`')) labels.push({ from, to: end, sure });
  }
  return labels;
}
