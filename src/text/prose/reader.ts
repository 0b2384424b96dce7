import { BREAK, MARKUP, type Place } from './view';

/** No rule sees further than this, which keeps reading linear and the effect of an edit near. */
const REACH = 512;
const LONGEST_RETREAT = REACH / 2;
/** The reading of a stretch depends on its starting state and on this much text before and after it. */
export const BEHIND = 16;
export const AHEAD = REACH + 1;

/** Reads what starts at the reader's position, if it is the rule's kind of thing. */
export type SyntaxRule = (reader: Reader) => boolean;

export interface Grammar {
  /** Finds line ends and whatever else `read` must look at. The text between is prose, and is skipped at full speed. */
  readonly trigger: RegExp;
  /** Reads the marks that start a line, and sets `line`. */
  startLine(reader: Reader): void;
  /** Reads at least one character, from the start of the word that holds a trigger. */
  read(reader: Reader): void;
}

/** A stretch of any length that is masked up to and including the next match of `end`. */
export interface Region {
  readonly end: RegExp;
  readonly fill: string;
  readonly place: Place;
}

/** All that one stretch of text hands on to the next. */
export interface State {
  /** Whether the line is yet to start, or else what its end will be: a space, a break, or a break in open code. */
  line: 'start' | 'soft' | 'hard' | 'fenced';
  /** The open blocks or groups, in the grammar's own notation. */
  nesting: string;
  region: Region | undefined;
}

export const FIRST_STATE: Readonly<State> = { line: 'start', nesting: '', region: undefined };

export const isSameState = (a: State, b: State): boolean =>
  a.line === b.line && a.nesting === b.nesting && a.region === b.region;

/** The cursor is in `place` when it is after `from` and not after `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
  readonly place: Place;
}

/** Whether nothing in a span may be offered, not even as it was written. */
export const hides = ({ place }: Span): boolean => place === 'secret' || place === 'math';

const isLineEnd = (code: number): boolean => code === 0x0a || code === 0x0d;

/** Space, dashes, and the scripts that are written without spaces. */
export const WORD_BREAKS = String.raw`\0- \xa0\u2013\u2014\u2026\u2e80-\uffff`;
const isGap = (code: number): boolean =>
  code <= 0x20 || code === 0xa0 || code === 0x2013 || code === 0x2014 || code === 0x2026 || code >= 0x2e80;

/** Turns text into its view, step by step. It can stop between any two steps, and another can go on from its state. */
export class Reader {
  readonly state: State;
  /** What is not prose, in offsets from the start of the view. */
  readonly spans: Span[] = [];
  at: number;
  private masked = '';
  private near = '';
  private nearStart = 0;
  private horizon = 0;

  constructor(
    private readonly grammar: Grammar,
    private readonly text: string,
    private readonly start = 0,
    state = FIRST_STATE,
  ) {
    this.at = start;
    this.state = { ...state };
  }

  /** Gives the view up to `limit`, or up to the end of a step that crosses it. */
  readTo(limit: number): string {
    const { state, grammar } = this;
    while (this.at < limit) {
      if (state.region) this.readRegion(state.region, limit);
      else if (state.line === 'start') grammar.startLine(this.focus());
      else if (!this.skipProse(limit)) break;
      else if (isLineEnd(this.text.charCodeAt(this.at))) this.endLine();
      else grammar.read(this.focus());
    }
    return this.masked + this.text.slice(this.start + this.masked.length, this.at);
  }

  get character(): string {
    return this.text[this.at];
  }

  /** Whether the step has read all that it can see, give or take some punctuation. */
  get isNearHorizon(): boolean {
    return this.horizon - this.at < 4;
  }

  /** Tries a sticky pattern at the position, without moving. */
  match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at - this.nearStart;
    return pattern.exec(this.near);
  }

  /** Moves on, putting `view` in place of as many characters. */
  write(view: string): void {
    this.masked += this.text.slice(this.start + this.masked.length, this.at) + view;
    this.at += view.length;
  }

  /** Masks something that is still being typed while the cursor is at its end. */
  mask(length: number, fill: string, place: Place = 'prose'): void {
    const from = this.at - this.start;
    if (place !== 'prose') this.spans.push({ from, to: from + length, place });
    if (length > 0) this.write(fill.repeat(length));
  }

  /** Puts the word that some markup spells, which is no longer, in its place. It is learned, but not completed. */
  spell(length: number, word: string): void {
    const from = this.at - this.start;
    this.spans.push({ from, to: from + length, place: 'markup' });
    this.write(word.padEnd(length, MARKUP));
  }

  /** Masks something that is complete, so that a cursor at its end is in prose again. */
  close(length: number, fill: string, place?: Place): void {
    if (length > 0) {
      this.mask(length - 1, fill, place);
      this.write(fill);
    }
    const endsLine = fill === BREAK && isLineEnd(this.text.charCodeAt(this.at));
    if (endsLine && this.state.line === 'soft') this.state.line = 'hard';
  }

  private focus(): this {
    this.nearStart = Math.max(0, this.at - BEHIND);
    this.horizon = this.at + REACH;
    this.near = this.text.slice(this.nearStart, this.horizon);
    return this;
  }

  private skipProse(limit: number): boolean {
    const { text } = this;
    const { trigger } = this.grammar;
    trigger.lastIndex = this.at;
    let next = trigger.exec(text)?.index ?? Infinity;
    if (next < text.length && !isLineEnd(text.charCodeAt(next))) {
      const earliest = Math.max(this.at, next - LONGEST_RETREAT);
      while (next > earliest && !isGap(text.charCodeAt(next - 1))) next--;
    }
    this.at = Math.min(next, limit);
    return next < limit;
  }

  private endLine(): void {
    const { line } = this.state;
    const length = this.text.startsWith('\r\n', this.at) ? 2 : 1;
    this.mask(length, line === 'soft' ? ' ' : BREAK, line === 'fenced' ? 'code' : 'prose');
    this.state.line = 'start';
  }

  private readRegion({ end, fill, place }: Region, limit: number): void {
    end.lastIndex = this.at;
    const closer = end.exec(this.text);
    if (!closer || closer.index >= limit) return this.mask(limit - this.at, fill, place);
    this.mask(closer.index - this.at, fill, place);
    this.close(closer[0].length, fill, place);
    this.state.region = undefined;
  }
}
