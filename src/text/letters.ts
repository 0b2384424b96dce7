const APOSTROPHE = 0x27;
const bareLetters = new Map([...'đøłı'].map((letter, index) => [letter.charCodeAt(0), 'doli'.charCodeAt(index)]));

/** A letter without its accent. */
function bare(code: number): number {
  if (code < 0x80) return code;
  let letter = bareLetters.get(code);
  if (letter === undefined) bareLetters.set(code, (letter = String.fromCharCode(code).normalize('NFD').charCodeAt(0)));
  return letter;
}

/** How a typed prefix differs from the start of a word: by missing accents and apostrophes only, or by one edit too. */
export type Slip = 'accent' | 'edit';

/** How far the two agree from `typedAt` and `wordAt` on, when accents and apostrophes may be missing from the prefix. */
function agree(prefix: string, typedAt: number, word: string, wordAt: number): [number, number] {
  while (typedAt < prefix.length && wordAt < word.length) {
    const typed = prefix.charCodeAt(typedAt);
    const letter = word.charCodeAt(wordAt);
    if (typed === letter || typed === bare(letter)) typedAt++;
    else if (letter !== APOSTROPHE) break;
    wordAt++;
  }
  return [typedAt, wordAt];
}

/** The slip that would have turned the start of a word into this prefix, if one would. Both are folded. */
export function slipOf(prefix: string, word: string): Slip | undefined {
  const [typedAt, wordAt] = agree(prefix, 0, word, 0);
  if (typedAt === prefix.length) return word.startsWith(prefix) ? undefined : 'accent';
  const resumes = (typed: number, letters: number) =>
    wordAt + letters <= word.length && agree(prefix, typedAt + typed, word, wordAt + letters)[0] === prefix.length;
  const swapped = prefix[typedAt] === word[wordAt + 1] && prefix[typedAt + 1] === word[wordAt];
  return resumes(1, 1) || resumes(0, 1) || resumes(1, 0) || (swapped && resumes(2, 2)) ? 'edit' : undefined;
}

/** Up to four bare letters from the start of a token, seven bits each, to sift many tokens by prefix without reading them. */
export function headOf(token: string): number {
  let head = 0;
  for (let at = Math.min(token.length, 4) - 1; at >= 0; at--) head = (head << 7) | (bare(token.charCodeAt(at)) & 0x7f);
  return head;
}

/** The bits of a head that a prefix decides. */
export const headMask = (prefix: string): number => (1 << (7 * Math.min(prefix.length, 4))) - 1;
