import { anyIn } from '../prose/terms';
import { BREAK } from '../prose/view';
import type { Line } from './lines';
import type { PrivatePlace, Range } from './range';
import { isAfterthought } from './sentences';
import { holdsValue, titleOf } from './titles';

/** Under a heading that names secrets, even running text is private for this many characters. */
const SHORT_SECTION = 600;

/** How a line ends whose value is yet to come. */
const UNFINISHED = new RegExp(String.raw`(?:[:=→⇒➜↓?>–—-]|\s${anyIn('verbs', 'ownVerbs', 'prepositions')})$`, 'iu');

type Run = 'values' | 'entries' | 'items';

/** Finds the lines that belong to a label on another line. It must be asked in the order of the text. */
export class Sections {
  readonly places: PrivatePlace[] = [];
  /** How far each kind of run has got. A label inside a run adds nothing to it, so no line is read twice for one. */
  private readonly reached: Record<Run, number> = { values: 0, entries: 0, items: 0 };

  constructor(private readonly view: string) {}

  /** Takes what belongs to a line that is a title or a heading. */
  addTitled(line: Line): void {
    const title = line.isLong ? undefined : titleOf(line.text);
    if (!title) return;
    const level = line.headingLevel;
    if (level === undefined && (/[.!]$/.test(line.text) || holdsValue(line.text))) return;
    if (title === 'topic') this.addValues(line);
    else if (level !== undefined) this.addSection(line, level, title === 'names' ? SHORT_SECTION : 0);
    else if (line.isListItem) this.addItems(line);
    else this.addEntries(line, title === 'names');
    if (title !== 'hints') this.addValueAbove(line);
  }

  /** Takes what belongs to a private sentence that ends on this line. */
  addAfterSentence(line: Line, endsLine: boolean): void {
    if (!endsLine || line.isLong || !UNFINISHED.test(line.text)) this.addValues(line, endsLine);
    else if (line.isListItem && (nextWritten(line)?.indent ?? 0) > line.indent) this.addItems(line);
    else this.addEntries(line, true);
  }

  /** Bare values after the paragraph. */
  private addValues(head: Line, endsLine = false): void {
    if (head.to < this.reached.values) return;
    let last = head;
    for (let line = last.next; line?.continues(last) && !line.isBareValue; line = last.next) last = line;
    const first = nextWritten(head)?.from;
    this.addRun(
      'values',
      last,
      (line) => line.isBareValue || (endsLine && line.from === first && isAfterthought(line.text)),
    );
  }

  /** All lines down to the next running text. After a label that names a secret, the first is its value in any case. */
  private addEntries(head: Line, takesFirst: boolean): void {
    const first = nextWritten(head);
    if (takesFirst && first?.isProse && !this.levelOf(first)) {
      let last = first;
      for (let line = last.next; line?.continues(last) && line.to < first.from + SHORT_SECTION; line = last.next)
        last = line;
      this.places.push({ from: first.from, to: last.isLong ? last.from + SHORT_SECTION : last.to });
      this.addRun('entries', last, (line) => !line.isProse, head);
    } else this.addRun('entries', head, (line) => !line.isProse);
  }

  /** What is indented under an item of a list. The items beside it are other matters, unless they are bare values. */
  private addItems(head: Line): void {
    this.addRun('items', head, (line) => line.indent > head.indent || (!line.isListItem && !line.isProse));
    this.addValues(head);
  }

  private addRun(run: Run, after: Line, takes: (line: Line) => boolean, head: Range = after): void {
    if (after.to < this.reached[run]) return;
    let to = after.to;
    for (let line = nextWritten(after); line && !this.levelOf(line) && takes(line); line = nextWritten(line))
      to = line.to;
    this.reached[run] = to;
    this.places.push({ from: after.to, to, head });
  }

  private addSection(heading: Line, level: number, wholeFor: number): void {
    const head = { from: heading.from, to: heading.next?.isRuler ? heading.next.to : heading.to };
    let [previous, inProse] = [heading, false];
    for (let line = heading.next; line && (this.levelOf(line) ?? Infinity) > level; previous = line, line = line.next) {
      inProse = line.isProse || (inProse && line.continues(previous));
      if (!inProse || line.from < head.to + wholeFor) this.places.push({ from: line.from, to: line.to, head });
    }
  }

  /** As in `marigold⏎(bank password)`. */
  private addValueAbove(label: Line): void {
    let line = label.previous;
    if (line?.isBlank && !nextWritten(label)?.isBareValue) line = line.previous;
    if (line?.isBareValue && !label.headingLevel && !this.levelOf(line)) this.places.push(line);
  }

  /** A comment in a block of code is no heading. */
  private levelOf(line: Line): number | undefined {
    const level = line.headingLevel;
    return level && this.view.slice(line.from, line.to).replaceAll(BREAK, '') !== '' ? level : undefined;
  }
}

function nextWritten({ next }: Line): Line | undefined {
  while (next && (next.isBlank || next.isRuler)) next = next.next;
  return next;
}
