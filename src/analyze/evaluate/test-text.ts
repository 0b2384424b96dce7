import { languageOf } from '../../languages/identify';
import { DEFAULT_LANGUAGE } from '../../languages/packs';
import { stopWordsOf } from '../../languages/words';
import { type Language } from '../../languages/packs';
import { INSTALLED_GRAMMARS } from '../../corpus/comments';
import { withoutCode } from '../../text/source/comments';
import { proseOf } from '../../text/prose/prose';
import { Scanner } from '../../text/scanner';
import { fold, isWord, START } from '../../text/tokens';
import { type Corpus, type Selection, spelledParagraphs } from '../../train/for-analysis';
import type { TextInMemory } from '../requests';

/** Both lists begin with `START`. */
export interface Paragraph {
  readonly spellings: readonly string[];
  /** The same, folded. */
  readonly tokens: readonly string[];
}

export interface TestText {
  readonly paragraphs: readonly Paragraph[];
  /** Missing if no bundled model knows it. */
  readonly language?: Language;
  readonly stopWords: ReadonlySet<string>;
}

const WORDS_TO_TELL_LANGUAGE = 2000;
/** A longer text is sampled before it is spelled out in memory. */
const MOST_TOKENS = 2e6;

const paragraphOf = (spellings: readonly string[]): Paragraph => ({ spellings, tokens: spellings.map(fold) });

export const wordCountOf = (paragraphs: readonly Paragraph[]): number =>
  paragraphs.reduce((sum, { tokens }) => sum + tokens.filter(isWord).length, 0);

export const paragraphsOfCorpus = (corpus: Corpus, selection: Selection): Paragraph[] =>
  spelledParagraphs(corpus, selection, MOST_TOKENS).map(paragraphOf);

export async function paragraphsOfDocument({ text, syntax }: TextInMemory): Promise<Paragraph[]> {
  const view = proseOf(...(await withoutCode(text, syntax, INSTALLED_GRAMMARS)));
  const paragraphs = [[START]];
  for (const scanner = new Scanner(view); scanner.next();) {
    if (scanner.symbol === START) paragraphs.push([START]);
    else paragraphs.at(-1)!.push(scanner.symbol ?? scanner.text);
  }
  return paragraphs.filter(({ length }) => length > 1).map(paragraphOf);
}

/** Paragraphs from all through a text, in their order, with at most `limit` words. Only the last may be cut short. */
export function thinned(paragraphs: readonly Paragraph[], limit: number): Paragraph[] {
  const share = limit / wordCountOf(paragraphs);
  const kept: Paragraph[] = [];
  let [seen, taken] = [0, 0];
  for (const paragraph of paragraphs) {
    if (taken <= share * seen && taken < limit) {
      let end = 0;
      while (end < paragraph.tokens.length && taken < limit) taken += +isWord(paragraph.tokens[end++]);
      kept.push(end === paragraph.tokens.length ? paragraph : paragraphOf(paragraph.spellings.slice(0, end)));
    }
    seen += wordCountOf([paragraph]);
  }
  return kept;
}

/** At most `limit` words of some paragraphs. Their language is the one that most of them are told to be in. */
export function testTextOf(paragraphs: readonly Paragraph[], limit: number): TestText {
  const told = thinned(paragraphs, WORDS_TO_TELL_LANGUAGE).flatMap(
    ({ tokens }) => languageOf(tokens.filter(isWord)) ?? [],
  );
  const votes = (language: string) => told.filter((other) => other === language).length;
  const [commonest = DEFAULT_LANGUAGE] = [...new Set(told)].sort((a, b) => votes(b) - votes(a));
  const language = commonest === 'other' ? undefined : commonest;
  return { paragraphs: thinned(paragraphs, limit), language, stopWords: stopWordsOf(language) };
}

const HUGS_PREVIOUS = new Set('.,;:!?)%…-”’');
const HUGS_NEXT = new Set([START, ...'($-“']);

/** What parts the token at `at` from the one before it, as text is usually written. */
export const gapBefore = (spellings: readonly string[], at: number): string =>
  HUGS_NEXT.has(spellings[at - 1]) || HUGS_PREVIOUS.has(spellings[at]) ? '' : ' ';

/** Tokens as text again. Numbers and code were not kept, so something must stand in for them. */
export const written = (
  spellings: readonly string[],
  from: number,
  to: number,
  standIns: ReadonlyMap<string, string>,
) =>
  spellings
    .slice(from, to)
    .map((spelling, index) => gapBefore(spellings, from + index) + (standIns.get(spelling) ?? spelling))
    .join('');
