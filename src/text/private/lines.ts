import { anyIn, WORD_END, WORD_START } from '../prose/terms';
import type { Range } from './range';

/** No heading, label or entry of a list is longer, so no more of a line is looked at. */
export const SHORT_LINE = 300;
/** A line that is shorter than this, and does not lead into a small letter, was ended on purpose. */
const NARROWEST_WRAP = 50;

const LIST_MARK = /^[\s>]*(?:[-*+•◦▪‣]\s+(?:\[.\]\s)?|\d{1,3}[.)]\s+|\\item\b|<li>)/;
const MARKUP =
  /<\/?[a-z][^<>]*>|\\(?:begin|end)\{\w+\}|\\[a-z]+\*?|^[\s>]*#+\s|^[\s>]+|[*`{}[\]"“”«»]|\b_+|_+\b|\\\\/gi;
/** What underlines a heading of each level. Markdown has only two, so private-use characters stand for deeper ones. */
export const UNDERLINES = '=-\ue003\ue004\ue005\ue006';
const UNDERLINE = /^\n([-=\ue003-\ue006])\1{2,}\s*(?:\n|$)/;
const RULER = /^(?=.*[=─-])[\s|:+=─│┼-]{3,}$|^[\ue003-\ue006]{3}/;

/** What sets a value off from its name. */
export const SIGN = String.raw`(?:=>|-+>|[:=→⇒➜\t]|\s[-–—]\s)`;
const ENTRY = new RegExp(String.raw`^\S+(?: \S+){0,2}?\s*${SIGN}|^(?:\S+ ){1,4}${anyIn('verbs')} \S+$`, 'iu');
export const FUNCTION_WORD = new RegExp(
  WORD_START + anyIn('determiners', 'verbs', 'ownVerbs', 'prepositions', 'conjunctions') + WORD_END,
  'iu',
);
const SENTENCE_END = /[.!?…]['’)]*$/;
/** A recovery phrase has at least this many words. */
const LONG_PHRASE = 12;

/** A short text without the marks of Markdown, HTML and LaTeX. */
export const withoutMarkup = (text: string): string => text.replace(LIST_MARK, '').replace(MARKUP, '').trim();

export const countWords = (text: string): number => text.match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;

/** A line of a source text, in any syntax, with what its shape tells. */
export class Line implements Range {
  readonly to: number;
  /** Its start, as it is written. */
  readonly written: string;
  private unmarked: string | undefined;

  private constructor(
    private readonly source: string,
    readonly from: number,
  ) {
    const end = source.indexOf('\n', from);
    this.to = end < 0 ? source.length : end;
    this.written = source.slice(from, Math.min(this.to, from + SHORT_LINE)).replace(/\r$/, '');
  }

  static at(source: string, offset: number): Line {
    return new Line(source, offset === 0 ? 0 : source.lastIndexOf('\n', offset - 1) + 1);
  }

  get next(): Line | undefined {
    return this.to < this.source.length ? new Line(this.source, this.to + 1) : undefined;
  }

  get previous(): Line | undefined {
    return this.from > 0 ? Line.at(this.source, this.from - 1) : undefined;
  }

  get text(): string {
    return (this.unmarked ??= withoutMarkup(this.written));
  }

  get isLong(): boolean {
    return this.to - this.from > SHORT_LINE;
  }

  get isBlank(): boolean {
    return !this.isLong && /^[\s>]*$/.test(this.written);
  }

  get isRuler(): boolean {
    return RULER.test(this.written);
  }

  get isListItem(): boolean {
    return LIST_MARK.test(this.written);
  }

  get indent(): number {
    return /^[\s>]*/.exec(this.written)![0].length;
  }

  /** 1 for the highest heading, or undefined if the line is not marked as one. */
  get headingLevel(): number | undefined {
    const { written } = this;
    const [, hashes, digit, subs] =
      /^ {0,3}(?:(#{1,6})\s|\s*<h([1-6])|\\((?:sub)*)section|\\(?:chapter|paragraph)|title:)/.exec(written) ?? [];
    if (hashes ?? digit) return hashes?.length ?? Number(digit);
    if (subs !== undefined) return 2 + subs.length / 'sub'.length;
    if (/^\\chapter|^title:/.test(written)) return 1;
    const underline = UNDERLINE.exec(this.source.slice(this.to, this.to + SHORT_LINE));
    return underline && !this.isBlank && !this.isListItem ? UNDERLINES.indexOf(underline[1]) + 1 : undefined;
  }

  /** Whether it goes on with the paragraph of the line before it. */
  continues(previous: Line): boolean {
    if (this.isBlank || previous.isBlank || this.isListItem || /^\s*[#|]/.test(this.written)) return false;
    if (/^\s*#/.test(previous.written)) return false;
    return /^\p{Ll}/u.test(this.text) || previous.to - previous.from >= NARROWEST_WRAP;
  }

  /** Whether it reads as running text, and not as an entry such as `Netflix: marigold` or a row of words. */
  get isProse(): boolean {
    const { text } = this;
    if (this.isLong) return /[.!?] |[^\s,;]+ [^\s,;]+, /.test(text) || FUNCTION_WORD.test(text);
    if (ENTRY.test(text) || /^\s*\|/.test(this.written)) return false;
    const words = countWords(text);
    if (!/^\P{L}*\p{Lu}/u.test(text)) return words >= 3 && SENTENCE_END.test(text) && FUNCTION_WORD.test(text);
    return (
      (words >= 3 && (SENTENCE_END.test(text) || /\p{L}{3}[.!?] \p{Lu}/u.test(text))) ||
      (words >= 5 && FUNCTION_WORD.test(text))
    );
  }

  /** Whether it could be a secret and little else: one word, or a row of small words that make no sentence. */
  get isBareValue(): boolean {
    const text = this.text.replace(/(?<!\S)\d{1,2}[.):]?\s/g, '');
    const words = countWords(text);
    if (words <= 1) return !this.isLong;
    if (/\s\p{Lu}\p{Ll}|[.!?:] /u.test(text)) return false;
    return !this.isProse && (words >= LONG_PHRASE || !(/^\p{Lu}\p{Ll}/u.test(text) || FUNCTION_WORD.test(text)));
  }
}
