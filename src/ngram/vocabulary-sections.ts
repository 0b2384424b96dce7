import type { VocabularyData } from './data';
import { ensure, LIMITS } from './format';
import type { Sections } from './sections';
import { CASINGS, FULL_SHARE, indexTokens, IRREGULAR } from './vocabulary';

/** A vocabulary as the trainer holds it: parallel lists in the order of the tokens. */
export interface Words {
  readonly tokens: readonly string[];
  readonly spellings: readonly string[];
  readonly capitalShares: readonly number[];
}

const NEWLINE = 0x0a;
/** Capital shares are rounded to fifteenths: finer ones cost bytes and decide nothing. */
const SHARE_STEPS = 15;

const encodeLines = (lines: readonly string[]): Uint8Array =>
  new TextEncoder().encode(lines.map((line) => `${line}\n`).join(''));
const decodeText = (bytes: Uint8Array): string => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

/** How many UTF-16 units two tokens start with alike, without parting a surrogate pair. */
function sharedLength(token: string, previous: string): number {
  let length = 0;
  while (length < previous.length && token[length] === previous[length]) length++;
  return length > 0 && token.codePointAt(length - 1)! > 0xffff ? length - 1 : length;
}

/** The vocabulary as it would be read from a file. */
export function vocabularyOf({ tokens, spellings, capitalShares }: Words): VocabularyData {
  const text = tokens.join('');
  const offsets = new Uint32Array(tokens.length + 1);
  tokens.forEach((token, id) => (offsets[id + 1] = offsets[id] + token.length));
  const irregular = new Map<number, string>();
  const casings = Uint8Array.from(tokens, (token, id) => {
    const casing = CASINGS.findIndex((spell) => spell(token) === spellings[id]);
    if (casing < 0) irregular.set(id, spellings[id]);
    return casing < 0 ? IRREGULAR : casing;
  });
  const shares = Uint8Array.from(
    capitalShares,
    (share) => Math.round(share * SHARE_STEPS) * (FULL_SHARE / SHARE_STEPS),
  );
  return { text, offsets, ...indexTokens(text, offsets), casings, irregular, capitalShares: shares };
}

export function encodeVocabulary({ text, offsets, casings, irregular, capitalShares }: VocabularyData): Uint8Array[] {
  const tokens = Array.from(casings, (_, id) => text.slice(offsets[id], offsets[id + 1]));
  const shared = Uint8Array.from(tokens, (token, id) => sharedLength(token, tokens[id - 1] ?? ''));
  const endings = encodeLines(tokens.map((token, id) => token.slice(shared[id])));
  return [shared, endings, casings, encodeLines([...irregular.values()]), capitalShares];
}

export function decodeVocabulary(sections: Sections): VocabularyData {
  const shared = sections.next();
  ensure(shared.length <= LIMITS.tokens, 'too large');
  const { text, offsets } = decodeTokens(shared, decodeText(sections.next()));
  const casings = sections.next(shared.length);
  const irregular = decodeIrregular(casings, decodeText(sections.next()));
  const capitalShares = sections.next(shared.length);
  return { text, offsets, ...indexTokens(text, offsets), casings, irregular, capitalShares };
}

function decodeTokens(shared: Uint8Array, endings: string): Pick<VocabularyData, 'text' | 'offsets'> {
  const length = shared.reduce((sum, count) => sum + count, endings.length - shared.length);
  ensure(length > 0);
  ensure(length <= LIMITS.vocabularyLength, 'too large');
  const units = new Uint16Array(length);
  const offsets = new Uint32Array(shared.length + 1);
  let read = 0;
  for (let id = 0, previous = 0, at = 0; id < shared.length; id++) {
    const start = at;
    ensure(previous + shared[id] <= start);
    for (let left = shared[id]; left > 0; left--) units[at++] = units[previous++];
    const ending = at;
    while (read < endings.length && endings.charCodeAt(read) !== NEWLINE) units[at++] = endings.charCodeAt(read++);
    ensure(read++ < endings.length && at > ending && at - start <= LIMITS.tokenLength);
    ensure(ascends(units, previous, start, ending, at));
    previous = start;
    offsets[id + 1] = at;
  }
  ensure(read === endings.length);
  return { text: new TextDecoder('utf-16le', { ignoreBOM: true }).decode(units), offsets };
}

/** Whether the first range of units sorts strictly before the second. */
function ascends(units: Uint16Array, first: number, firstEnd: number, second: number, secondEnd: number): boolean {
  for (; first < firstEnd && second < secondEnd; first++, second++) {
    if (units[first] !== units[second]) return units[first] < units[second];
  }
  return second < secondEnd;
}

function decodeIrregular(casings: Uint8Array, lines: string): Map<number, string> {
  const irregular = new Map<number, string>();
  let from = 0;
  casings.forEach((casing, id) => {
    if (casing < IRREGULAR) return;
    const to = lines.indexOf('\n', from);
    ensure(casing === IRREGULAR && to > from && to - from <= LIMITS.tokenLength);
    irregular.set(id, lines.slice(from, to));
    from = to + 1;
  });
  ensure(from === lines.length);
  return irregular;
}
