import { anyIn } from '../prose/terms';
import { BREAK } from '../prose/view';
import { countWords, type Line, SIGN } from './lines';
import type { PrivatePlace, Range } from './range';
import { isAfterthought, isShortEntry, pointsBack } from './sentences';
import { holdsValue, titleOf } from './titles';

/** Under a title that names secrets, even running text is private for this many characters. */
const SHORT_SECTION = 600;
/** The most lines of a value that stands above its label: the words of a recovery phrase. */
const MOST_LINES_ABOVE = 24;
/** Under a title such as "Codes", a line of no more words than this is taken for one. */
const FEW_WORDS = 3;

/** How a line ends whose value is yet to come. */
const UNFINISHED = new RegExp(String.raw`(?:[:=→⇒➜↓?>–—-]|\s${anyIn('verbs', 'ownVerbs', 'prepositions')})$`, 'iu');
const HAS_SIGN = new RegExp(SIGN);

/** Finds the lines that belong to a label on another line. It must be asked in the order of the text. */
export class LabelledSections {
  readonly places: PrivatePlace[] = [];
  /** How far each kind of run has got. A label inside a run adds nothing to it, so no line is read twice for one. */
  private readonly reached = { values: 0, hinted: 0, entries: 0, named: 0, items: 0 };

  constructor(private readonly view: string) {}

  /** Takes all but the running text of a document whose name speaks of secrets. */
  addDocument(first: Line): void {
    this.addSection(first, 0, () => false);
  }

  /** Takes what belongs to a line, if it is a heading or a title that speaks of secrets. */
  addTitled(line: Line): void {
    const title = line.isLong ? undefined : titleOf(line.text);
    if (!title) return;
    const level = line.headingLevel;
    if (level === undefined && (/[.!]$/.test(line.text) || holdsValue(line.text))) return;
    if (title === 'hints') {
      const isValue = (under: Line) =>
        under.isBareValue || isShortEntry(under.text) || (countWords(under.text) <= FEW_WORDS && !under.isProse);
      return this.addRun(
        'hinted',
        line,
        (under) => isValue(under) && !(line.isListItem && under.indent <= line.indent),
      );
    }
    if (title === 'topic') this.addValues(line);
    else if (level !== undefined) {
      const head = { from: line.from, to: line.next?.isRuler ? line.next.to : line.to };
      this.addSection(line.next, level, ({ from }) => title === 'names' && from < head.to + SHORT_SECTION, head);
    } else if (line.isListItem) this.addItems(line);
    else if (title === 'names') this.addNamed(line);
    else this.addRun('entries', line, (under) => !under.isProse);
    if (level === undefined) this.addValueAbove(line);
  }

  /** Takes what belongs to a private sentence, given the line of its label and the line on which it ends. */
  addAroundSentence(labelled: Line, last: Line, endsLine: boolean): void {
    if (pointsBack(labelled.text)) this.addValueAbove(labelled);
    if (endsLine && !last.isLong && UNFINISHED.test(last.text)) {
      if (last.isListItem && (nextWritten(last)?.indent ?? 0) > last.indent) this.addItems(last);
      else this.addNamed(last);
    } else if (!(HAS_SIGN.test(last.text) && holdsValue(last.text) && last.next?.isBlank)) {
      this.addValues(last, endsLine && !holdsValue(last.text));
    }
  }

  /** Bare values after the paragraph, and with `more` also short remarks and entries such as `Bank: marigold`. */
  private addValues(head: Line, more = false): void {
    if (head.to < this.reached.values) return;
    let last = head;
    for (
      let line = last.next;
      line?.continues(last) && !line.isBareValue && !isAfterthought(line.text);
      line = last.next
    )
      last = line;
    this.addRun('values', last, (line) => line.isBareValue || (more && isAfterthought(line.text)));
  }

  /** What is under a line that names a secret: a first paragraph, and all that follows down to running text. */
  private addNamed(head: Line): void {
    const first = nextWritten(head);
    let blockEnd = first?.to ?? 0;
    for (
      let line = first?.isProse ? first.next : undefined;
      line && !line.isBlank && line.to < head.to + SHORT_SECTION;
      line = line.next
    )
      blockEnd = line.to;
    const isQuestion = (line: Line) => line.text.endsWith('?');
    this.addRun('named', head, (line) => line.to <= blockEnd || !line.isProse || line.isListItem || isQuestion(line));
  }

  /** What is indented under an item of a list. The items beside it are other matters, unless they are bare values. */
  private addItems(head: Line): void {
    this.addRun('items', head, (line) => line.indent > head.indent || (!line.isListItem && !line.isProse));
    this.addValues(head);
  }

  private addRun(run: keyof typeof this.reached, head: Line, takes: (line: Line) => boolean): void {
    if (head.to < this.reached[run]) return;
    let to = head.to;
    for (let line = nextWritten(head); line && !this.levelOf(line) && takes(line); line = nextWritten(line))
      to = line.to;
    this.reached[run] = to;
    this.places.push({ from: head.to, to, head });
  }

  private addSection(first: Line | undefined, level: number, takesProse: (line: Line) => boolean, head?: Range): void {
    let prose: Line | undefined;
    for (let line = first; line && (this.levelOf(line) ?? Infinity) > level; line = line.next) {
      prose = line.isProse || (prose && line.continues(prose) && !line.isBareValue) ? line : undefined;
      if (!prose || takesProse(line)) this.places.push({ from: line.from, to: line.to, head });
    }
  }

  /** As in `marigold⏎(bank password)`. A label that has a value under it takes only the line that it touches. */
  private addValueAbove(label: Line): void {
    const hasValue = nextWritten(label)?.isBareValue;
    let line = label.previous?.isBlank && !hasValue ? label.previous.previous : label.previous;
    for (let left = hasValue ? 1 : MOST_LINES_ABOVE; left > 0 && line; left--, line = line.previous) {
      if (line.isBlank || !line.isBareValue || this.levelOf(line)) return;
      this.places.push(line);
    }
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
