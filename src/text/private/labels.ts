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

const codeAt = (text: string, at: number): number => (at < text.length ? codes[text.charCodeAt(at)] : 0);
const hashAt = (text: string, at: number): number =>
  rolled(rolled(rolled(0, codeAt(text, at)), codeAt(text, at + 1)), codeAt(text, at + 2));

const starts = new Uint8Array(HASH_MASK + 1);
/** `start` is what a text must start with for the term's pattern to be worth trying. */
const filed = new Map<number, { kind: LabelKind; term: string; start: string }[]>();
const patterns = new Map<string, RegExp>();

for (const [kind, terms] of Object.entries(TERMS) as [LabelKind, string[]][]) {
  for (const term of terms) {
    const bare = withoutWildStart(term);
    for (const form of new Set([bare, bare.normalize('NFD'), bare.replace(/^(.{1,2}) /, '$1')])) {
      const hash = hashAt(form, 0);
      starts[hash] |= term === bare ? AT_WORD_START : ANYWHERE;
      filed.set(hash, [...(filed.get(hash) ?? []), { kind, term, start: form.split(/[ *'/]/, 1)[0] }]);
    }
  }
}

/** No term is longer than this. */
const REACH = 80;

function hasAt(text: string, from: number, start: string): boolean {
  for (let at = 0; at < start.length; at++) {
    if (from + at >= text.length || codes[text.charCodeAt(from + at)] !== start.charCodeAt(at)) return false;
  }
  return true;
}

function longestTermAt(text: string, from: number): { kind: LabelKind; to: number } | undefined {
  let small;
  let longest;
  for (const { kind, term, start } of filed.get(hashAt(text, from)) ?? []) {
    if (!hasAt(text, from, start) || !(term.startsWith('*') || startsWord(text, from))) continue;
    // A pattern that ignores case takes many times as long to compile.
    small ??= text.slice(from, from + REACH).toLowerCase();
    if (!patterns.has(term)) patterns.set(term, new RegExp(`^${anyTerm([withoutWildStart(term)])}${WORD_END}`, 'u'));
    const to = from + (patterns.get(term)!.exec(small)?.[0].length ?? 0);
    if (to > (longest?.to ?? from)) longest = { kind, to };
  }
  return longest;
}

const startsWord = (text: string, at: number): boolean => at === 0 || classOf(text.charCodeAt(at - 1)) > COMBINING;

/** The next offset at which a term may start. Every character of a corpus passes through this loop. */
function nextCandidate(text: string, from: number): number {
  const [codeOf, startOf, last] = [codes, starts, text.length - 2];
  let hash = rolled(rolled(0, codeAt(text, from)), codeAt(text, from + 1));
  for (; from < last; from++) {
    hash = rolled(hash, codeOf[text.charCodeAt(from + 2)]);
    const start = startOf[hash];
    if (start !== 0 && (start !== AT_WORD_START || startsWord(text, from))) break;
  }
  return from;
}

/** The labels of a text, in order. */
export function labelsIn(text: string): Label[] {
  const labels: Label[] = [];
  for (let from = 0; (from = nextCandidate(text, from)) < text.length; from++) {
    const term = longestTermAt(text, from);
    if (!term) continue;
    const { kind, to } = term;
    const sure = kind === 'sure' || (kind === 'pin' && /^\p{Lu}{2}/u.test(text.slice(from, to)));
    // An everyday word in backticks is a name from code.
    if (sure || (kind !== 'everyday' && text[from - 1] !== '`')) labels.push({ from, to, sure });
    from = to - 1;
  }
  return labels;
}
