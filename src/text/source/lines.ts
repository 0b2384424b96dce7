import { LiteralCounts } from '../literals/counts';
import type { Edit, Place } from '../prose/view';
import type { SourceGrammar } from './grammars';
import { FIRST_LINE, isSameLineState, type LineState, linesOf, readLine, type ReadLine } from './line';

/** A few milliseconds' work for the slower grammars. */
const SLICE_SIZE = 600;

interface SourceLine {
  /** With its end. */
  readonly text: string;
  /** The last reading, and the state that it started from. Missing until there has been one. */
  read?: ReadLine;
  before?: LineState;
  stale: boolean;
}

/** A line's index, and the offset at which it starts. */
interface LinePosition {
  readonly index: number;
  readonly start: number;
}

/** A source text in lines. An edit makes its lines stale, and reading goes on only while it changes the next line's state. */
export class SourceLines {
  /** The identifiers in the code that has been read. */
  readonly names = new LiteralCounts();
  /** Rises when they may have changed. */
  namesVersion = 0;
  staleLength = 0;
  private lines: SourceLine[] = [{ text: '', stale: true }];
  private staleCount = 1;
  private firstStale: LinePosition | undefined = { index: 0, start: 0 };
  /** Look-ups start from the last one, since a writer stays in one place. */
  private last: LinePosition = { index: 0, start: 0 };

  constructor(private readonly grammar: SourceGrammar) {}

  /** The last offset in the lines that are current. */
  get readTo(): number {
    return this.firstStale ? this.firstStale.start - 1 : Infinity;
  }

  get text(): string {
    return this.lines.map(({ text }) => text).join('');
  }

  /** The line that a cursor is on. */
  find(offset: number): LinePosition {
    const { lines } = this;
    let { index, start } = this.last;
    while (index > 0 && start > offset) start -= lines[--index].text.length;
    while (index < lines.length - 1 && start + lines[index].text.length <= offset) start += lines[index++].text.length;
    return (this.last = { index, start });
  }

  readingOf(index: number): ReadLine | undefined {
    return this.lines[index]?.read;
  }

  placeAt(offset: number): Place {
    const { index, start } = this.find(offset);
    const at = offset - start;
    return this.readingOf(index)?.places.find(({ from, to }) => from <= at && at <= to)?.place ?? 'code';
  }

  edit({ from, to, text }: Edit): void {
    const last = this.find(to);
    let first = this.find(from);
    // A line feed joins the carriage return before it.
    if (first.start === from && this.lines[first.index - 1]?.text.endsWith('\r')) first = this.find(from - 1);
    const touched = this.lines.slice(first.index, last.index + 1);
    const source = touched.map((line) => line.text).join('');
    const texts = linesOf(source.slice(0, from - first.start) + text + source.slice(to - first.start));
    if (last.index < this.lines.length - 1) texts.pop();
    const fresh = texts.map((line): SourceLine => ({ text: line, stale: false }));
    for (const line of touched) this.forget(line);
    for (const line of fresh) this.setStale(line, true);
    // Spreading a long paste into `splice` would overflow the stack.
    if (fresh.length < 1000) this.lines.splice(first.index, touched.length, ...fresh);
    else this.lines = this.lines.slice(0, first.index).concat(fresh, this.lines.slice(last.index + 1));
    if (!this.firstStale || first.index <= this.firstStale.index) this.firstStale = first;
  }

  /** Reads a slice of the stale lines, and gives their comments as an edit that changes no length. */
  read(): Edit | undefined {
    if (!this.firstStale) return undefined;
    const { lines } = this;
    const from = this.firstStale.start;
    let { index } = this.firstStale;
    let text = '';
    for (; lines[index]?.stale && text.length < SLICE_SIZE; index++) {
      const [line, next] = [lines[index], lines.at(index + 1)];
      this.forget(line);
      line.before = index > 0 ? lines[index - 1].read!.state : FIRST_LINE;
      line.read = readLine(this.grammar, line.text, line.before);
      this.count(line.read, 1);
      text += line.read.comments;
      if (next?.before && !isSameLineState(next.before, line.read.state)) this.setStale(next, true);
    }
    let start = from + text.length;
    while (this.staleCount > 0 && !lines[index].stale) start += lines[index++].text.length;
    this.firstStale = this.staleCount > 0 ? { index, start } : undefined;
    return { from, to: from + text.length, text };
  }

  private setStale(line: SourceLine, stale: boolean): void {
    const change = Number(stale) - Number(line.stale);
    this.staleCount += change;
    this.staleLength += change * line.text.length;
    line.stale = stale;
  }

  private forget(line: SourceLine): void {
    this.setStale(line, false);
    if (line.read) this.count(line.read, -1);
  }

  private count({ names }: ReadLine, change: 1 | -1): void {
    if (names.length > 0) this.namesVersion++;
    this.names.add(
      names.map(({ text }) => ({ kind: 'name', text })),
      change,
    );
  }
}
