export const APOSTROPHE = 0x27;
const bareLetters = new Map([...'đøłı'].map((letter, index) => [letter.charCodeAt(0), 'doli'.charCodeAt(index)]));

/** A letter without its accent. */
export function bare(code: number): number {
  if (code < 0x80) return code;
  let letter = bareLetters.get(code);
  if (letter === undefined) bareLetters.set(code, (letter = String.fromCharCode(code).normalize('NFD').charCodeAt(0)));
  return letter;
}

/** How a typed prefix differs from the start of a word: by missing accents and apostrophes only, or by one edit too. */
export type Slip = 'accent' | 'edit';

/**
 * Compares a prefix with a word from these places on, where accents and apostrophes may be missing from the prefix. At
 * the first other difference, `mayEdit` allows one letter to be wrong, missing, extra or swapped with the next.
 */
function slipFrom(prefix: string, typedAt: number, word: string, wordAt: number, mayEdit = false): Slip | undefined {
  if (wordAt > word.length) return undefined;
  for (; typedAt < prefix.length && wordAt < word.length; wordAt++) {
    const typed = prefix.charCodeAt(typedAt);
    const letter = word.charCodeAt(wordAt);
    if (typed === letter || typed === bare(letter)) typedAt++;
    else if (letter !== APOSTROPHE) break;
  }
  if (typedAt === prefix.length) return 'accent';
  if (!mayEdit) return undefined;
  const swapped = prefix[typedAt] === word[wordAt + 1] && prefix[typedAt + 1] === word[wordAt];
  const resumes =
    slipFrom(prefix, typedAt + 1, word, wordAt + 1) ??
    slipFrom(prefix, typedAt, word, wordAt + 1) ??
    slipFrom(prefix, typedAt + 1, word, wordAt) ??
    (swapped && slipFrom(prefix, typedAt + 2, word, wordAt + 2));
  return resumes ? 'edit' : undefined;
}

/** The slip that would have turned the start of a word into this prefix, if one would. Both are folded. */
export function slipOf(prefix: string, word: string): Slip | undefined {
  const slip = slipFrom(prefix, 0, word, 0, true);
  return slip === 'accent' && word.startsWith(prefix) ? undefined : slip;
}

/** Up to four bare letters from the start of a token, seven bits each, to sift many tokens by prefix without reading them. */
export function headOf(token: string): number {
  let head = 0;
  for (let at = Math.min(token.length, 4) - 1; at >= 0; at--) head = (head << 7) | (bare(token.charCodeAt(at)) & 0x7f);
  return head;
}

/** The bits of a head that a prefix decides. */
export const headMask = (prefix: string): number => (1 << (7 * Math.min(prefix.length, 4))) - 1;
