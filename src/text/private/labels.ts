import { classOf, COMBINING, DIGIT } from '../characters';
import { anyTerm, termsOf, withoutWildStart, WORD_END } from '../prose/terms';
import type { Range } from './range';

/** Words that speak of a secret. */
export interface Label extends Range {
  /** Whether they always do, as `password` does. `key` and `code` do only when they are set as a label. */
  readonly sure: boolean;
}

type LabelKind = 'everyday' | 'sure' | 'pin' | 'hint';

/** Of two terms that match equally far, the earlier kind wins. */
const TERMS: Record<LabelKind, string[]> = {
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
const spelled = Object.values(TERMS).flat().join('');
for (const letter of new Set(spelled + spelled.normalize('NFD'))) {
  if (classOf(letter.charCodeAt(0)) <= DIGIT) {
    const capital = letter.toUpperCase();
    codes[letter.charCodeAt(0)] = letter.charCodeAt(0);
    if (capital.length === 1) codes[capital.charCodeAt(0)] = letter.charCodeAt(0);
  }
}

const rolled = (hash: number, code: number): number => ((hash << HASH_BITS) ^ (code & 31)) & HASH_MASK;

const starts = new Uint8Array(HASH_MASK + 1);
/** `start` is what a text must start with for the term's pattern to be worth trying. */
const filed = new Map<number, { kind: LabelKind; term: string; start: string }[]>();
const patterns = new Map<string, RegExp>();

for (const [kind, terms] of Object.entries(TERMS) as [LabelKind, string[]][]) {
  for (const term of terms) {
    const bare = withoutWildStart(term);
    for (const form of new Set([bare, bare.normalize('NFD'), bare.replace(/^(.{1,2}) /, '$1')])) {
      const hash = [0, 1, 2].reduce((hash, at) => rolled(hash, codes[form.charCodeAt(at)] ?? 0), 0);
      starts[hash] |= term === bare ? AT_WORD_START : ANYWHERE;
      filed.set(hash, [...(filed.get(hash) ?? []), { kind, term, start: form.split(/[ *']/, 1)[0] }]);
    }
  }
}

/** No term is longer than this. */
const REACH = 80;

function longestTermAt(text: string, from: number, hash: number): { kind: LabelKind; to: number } | undefined {
  // A pattern that ignores case takes many times as long to compile.
  const small = text.slice(from, from + REACH).toLowerCase();
  const isStart = startsWord(text, from);
  let longest;
  for (const { kind, term, start } of filed.get(hash)!) {
    if (!small.startsWith(start) || !(isStart || term.startsWith('*'))) continue;
    if (!patterns.has(term)) patterns.set(term, new RegExp(`^${anyTerm([withoutWildStart(term)])}${WORD_END}`, 'u'));
    const to = from + (patterns.get(term)!.exec(small)?.[0].length ?? 0);
    if (to > (longest?.to ?? from)) longest = { kind, to };
  }
  return longest;
}

const startsWord = (text: string, at: number): boolean => at === 0 || classOf(text.charCodeAt(at - 1)) > COMBINING;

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
