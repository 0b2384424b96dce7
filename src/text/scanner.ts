import { classOf, COMBINING, DIGIT, isApostrophe, LETTER, SPACE } from './characters';
import { BREAK, MARKUP } from './prose/view';
import { CODE, fold, LONGEST_WORD, NUMBER, START } from './tokens';

const BREAK_CODE = BREAK.charCodeAt(0);
const MARKUP_CODE = MARKUP.charCodeAt(0);
const DOT = 0x2e;
const COMMA = 0x2c;
const HYPHEN = 0x2d;

// Stand-ins for marks whose token depends on what precedes them.
const DOUBLE_QUOTE = '"';
const SINGLE_QUOTE = "'";
const DECORATION = '';

/** The token for each mark. A character that is not listed counts as `CODE`. */
const marks = new Map<number, string>();
for (const [characters, token] of [
  ...[...'.,;:!?¡¿()/%&$…-'].map((mark) => [mark, mark]),
  ['[', '('],
  [']', ')'],
  ['‐‑', '-'],
  ['–—―', '—'],
  ['"“”„«»', DOUBLE_QUOTE],
  ["'‘’‚ʼ‹›", SINGLE_QUOTE],
  [`*_#>|~•\\\ufe0f${MARKUP}`, DECORATION],
]) {
  for (const character of characters) marks.set(character.charCodeAt(0), token);
}

/**
 * Steps through the tokens of a prose view without allocating. A token depends on no text before the last space, so a
 * view can be scanned in pieces that are cut just before a space or a break.
 */
export class Scanner {
  start = 0;
  end: number;
  /** The token, unless it is a word. A break gives `START`; the start of the view gives nothing. */
  symbol: string | undefined;

  constructor(
    private readonly view: string,
    from = 0,
    private readonly limit = view.length,
  ) {
    this.end = from;
  }

  /** The current token as it is written. */
  get text(): string {
    return this.view.slice(this.start, this.end);
  }

  /** The current token as it is counted. */
  get token(): string {
    return this.symbol ?? fold(this.text);
  }

  next(): boolean {
    const { view, limit } = this;
    for (let at = this.end; at < limit; at++) {
      const code = view.codePointAt(at)!;
      const kind = classOf(code);
      if (kind === LETTER || kind === DIGIT) return this.readWord(at, kind === DIGIT);
      if (code === BREAK_CODE && view.charCodeAt(at - 1) !== BREAK_CODE) return this.found(at, at + 1, START);
      if (kind !== SPACE && kind !== COMBINING && this.readMark(at, code)) return true;
    }
    return false;
  }

  private found(start: number, end: number, symbol: string | undefined): true {
    this.start = start;
    this.end = end;
    this.symbol = symbol;
    return true;
  }

  private readWord(start: number, numeric: boolean): true {
    const { view, limit } = this;
    let at = start;
    while (at < limit) {
      const code = view.codePointAt(at)!;
      if (classOf(code) > DIGIT) {
        const joins = isApostrophe(code) ? LETTER : numeric && (code === DOT || code === COMMA) ? DIGIT : undefined;
        if (joins === undefined || at + 1 === limit || classOf(view.codePointAt(at + 1)!) !== joins) break;
      }
      at += code > 0xffff ? 2 : 1;
    }
    return this.found(start, at, numeric ? NUMBER : at - start > LONGEST_WORD ? CODE : undefined);
  }

  private readMark(start: number, code: number): boolean {
    const { view, limit } = this;
    const mark = marks.get(code);
    if (mark === DECORATION) return false;
    if (mark === DOUBLE_QUOTE) return this.found(start, start + 1, this.opensQuote(start) ? '“' : '”');
    if (mark === SINGLE_QUOTE) return this.found(start, start + 1, this.opens(start) ? '“' : '’');
    let end = start + (code > 0xffff ? 2 : 1);
    while (end < limit && view.charCodeAt(end) === code) end++;
    if (code === DOT && end - start > 1) return this.found(start, end, '…');
    if (code === HYPHEN && (end - start > 1 || this.opens(start))) return this.found(start, end, '—');
    return this.found(start, end, mark ?? CODE);
  }

  /** A `»` that stands apart from the words, as in `« oui »`, closes. One that leads a word, as in `»ja«`, opens. */
  private opensQuote(at: number): boolean {
    return this.opens(at) && !(this.view[at] === '»' && /^[\s.,;:!?)]?$/.test(this.view.charAt(at + 1)));
  }

  private opens(at: number): boolean {
    while (this.view.charCodeAt(at - 1) === MARKUP_CODE) at--;
    return at === 0 || /[\s([—¡¿]/.test(this.view[at - 1]);
  }
}

/** The tokens of a prose view, for callers that are in no hurry. */
export function tokensOf(view: string): string[] {
  const tokens: string[] = [];
  for (const scanner = new Scanner(view); scanner.next();) tokens.push(scanner.token);
  return tokens;
}
