import { anyIn, anyTerm, termsOf, WORD_END, WORD_START } from '../prose/terms';
import { MARKUP } from '../prose/view';
import type { Range } from './range';

export interface StreetAddress extends Range {
  /** The street and the number, without the town. */
  readonly street: string;
}

const GAP = `[ \\xa0*_${MARKUP}]{1,6}`;
const WORD = String.raw`[\p{L}\p{M}\d'’-]{1,30}`;
const NUMBER = String.raw`\d{1,5}(?:[-/]\d{1,4})?\p{L}?(?![\p{L}\d]|[.,:]\d)`;
const MARK = String.raw`,?${GAP}(?:${anyIn('houseNumbers')} ?)?`;

const afterName = termsOf('streetsAfterName');
const KIND_AFTER = anyTerm(afterName.filter((term) => !term.startsWith('*')));
/** `Lerchenweg`: the name and the kind in one word. */
const COMPOUND = String.raw`[\p{L}\p{M}-]{3,30}${anyTerm(afterName.filter((term) => term.startsWith('*')).map((term) => term.slice(1)))}`;
const KIND_BEFORE = anyIn('streetsBeforeName');
const SMALL_WORD = anyIn('determiners', 'prepositions', 'conjunctions', 'verbs');

/** `42 Larkspur Lane`, `12, rue des Lilas`. */
const NUMBER_FIRST = new RegExp(
  String.raw`${NUMBER}(?:${MARK}${KIND_BEFORE}(?:${GAP}${SMALL_WORD}){0,2}${GAP}(?<nameAfter>${WORD})|` +
    String.raw`,?${GAP}(?<name>(?:${WORD}\.?${GAP}){1,3}?)${KIND_AFTER}${WORD_END})`,
  'iuy',
);
/** `Lerchenweg 12`, `Berliner Straße 5`, `ул. Садовая, д. 3`. The cheap look at the number comes first. */
const NUMBER_LAST = new RegExp(
  String.raw`(?=\d{1,3}(?!\d))(?<=${WORD_START}(?<before>${COMPOUND}|` +
    String.raw`(?<name>${WORD})${GAP}${anyIn('streetsAfterName')}|` +
    String.raw`${KIND_BEFORE}(?:(?<=[./])|${GAP})(?<nameAfter>(?:${WORD}${GAP}){0,3}${WORD}))(?<mark>${MARK}))${NUMBER}`,
  'iuy',
);

/** The rest of the street's name, then the flat, the town and the postcode. */
const REST = new RegExp(String.raw`(?:,?${GAP}(?:\p{Ll}{1,3}\. ?)?(?=[\p{Lu}\d])${WORD}){0,7}`, 'uy');
const CAPITAL = /\p{Lu}/u;
const SMALL_WORDS = new RegExp(WORD_START + SMALL_WORD + WORD_END, 'iu');

function matchAt(pattern: RegExp, view: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(view);
}

/** A name's words have capitals or are small words. From a writer who uses no capitals, none is small: not "2 cars on the road". */
function isName(name: string): boolean {
  const words = name.match(/[\p{L}\d]\S*/gu) ?? [];
  if (!CAPITAL.test(name)) return !words.some((word) => SMALL_WORDS.test(word));
  return words.every((word) => /[\p{Lu}\d]/u.test(word) || SMALL_WORDS.test(word));
}

/** The street address whose house number starts at an offset of a prose view, if there is one. */
export function streetAddressAt(view: string, at: number): StreetAddress | undefined {
  for (const pattern of [NUMBER_FIRST, NUMBER_LAST]) {
    const match = matchAt(pattern, view, at);
    if (!match) continue;
    const { before = '', mark = '', name = '', nameAfter = '' } = match.groups!;
    if (!isName(name + nameAfter)) continue;
    const [from, end] = [at - before.length - mark.length, at + match[0].length];
    const street = view.slice(from, end);
    const goesOn = CAPITAL.test(street) || view[end] === ',';
    return { from, to: end + (goesOn ? matchAt(REST, view, end)![0].length : 0), street };
  }
  return undefined;
}
