import { rolesByName } from '../elements';
import type { ParagraphWriter, Role } from '../paragraph-writer';
import type { ValueOf, WordHandler } from './names';
import { applyProperty, type Formatting, type Styles } from './styles';

/** The elements that hold paragraphs. */
const CONTAINERS = rolesByName({
  block: 'body footnote endnote',
  table: 'tbl',
  row: 'tr',
  cell: 'tc',
  note: 'txbxContent',
});

/** Tracked deletions, former formatting, the second copy of a text box, and the readings above Japanese words. */
const UNSEEN = new Set(['del', 'moveFrom', 'pPrChange', 'rPrChange', 'mc:Fallback', 'rt', 'sdtPr', 'sdtEndPr']);
const CHARACTERS = new Map(Object.entries({ tab: ' ', ptab: ' ', noBreakHyphen: '-' }));
const DEEPEST_ITEM = 8;

/** Where the reading of one container has got to. A text box lies in the middle of another container's run. */
interface Flow {
  paragraph: Formatting;
  run: Formatting;
  /** What the paragraph's style says of its runs. */
  inherited: Formatting;
  /** Whether the paragraph's end is deleted or hidden, so that the next goes on with it. */
  runsOn: boolean;
  /** How many roles the writer has open for the paragraph. */
  opened: number;
  inCode: boolean;
}

const newFlow = (): Flow => ({ paragraph: {}, run: {}, inherited: {}, runsOn: false, opened: 0, inCode: false });

function rolesOf({ heading, isListItem, listLevel }: Formatting): Role[] {
  if (heading) return [`heading ${heading}`];
  return isListItem ? Array<Role>(1 + Math.max(0, Math.min(listLevel || 0, DEEPEST_ITEM))).fill('item') : ['block'];
}

/** Writes what a reader sees of the text of a Word document, or of its notes, with all changes accepted. */
export class StoryReader implements WordHandler {
  private readonly outer: Flow[] = [];
  private flow = newFlow();
  /** For each open field, whether this is still its instruction and not yet its result. */
  private readonly fields: boolean[] = [];
  private inText = false;
  private inParagraphProperties = false;
  private skipping = 0;

  /** The text adds to `notes` those that it refers to, and only they are read afterwards. */
  constructor(
    private readonly writer: ParagraphWriter,
    private readonly styles: Styles,
    private readonly notes: Set<string>,
  ) {}

  open(name: string, valueOf: ValueOf): void {
    if (this.skipping) return void this.skipping++;
    if (this.inParagraphProperties) this.readParagraphProperty(name, valueOf());
    else if (CONTAINERS.has(name)) return this.enter(name, valueOf);
    else this.readContent(name, valueOf);
    if (UNSEEN.has(name)) this.skipping = 1;
  }

  text(text: string): void {
    if (this.inText) this.write(text);
  }

  close(name: string): void {
    this.inText = false;
    if (this.skipping) this.skipping--;
    else if (this.inParagraphProperties) this.inParagraphProperties = name !== 'pPr';
    else if (name === 'p' && !this.flow.runsOn) this.endParagraph();
    else if (CONTAINERS.has(name)) {
      this.endParagraph();
      this.writer.close();
      this.flow = this.outer.pop() ?? newFlow();
    }
  }

  private enter(name: string, valueOf: ValueOf): void {
    if (name.endsWith('note') && !this.notes.has(`${name} ${valueOf('id')}`)) return void this.skipping++;
    const role = CONTAINERS.get(name)!;
    if (role !== 'note') this.endParagraph();
    else if (this.flow.run.hidden) return void this.skipping++;
    this.writer.open(role);
    this.outer.push(this.flow);
    this.flow = newFlow();
  }

  /** The properties of a run are here too, for the mark that ends the paragraph. */
  private readParagraphProperty(name: string, value = ''): void {
    const { flow } = this;
    if (name === 'pStyle') Object.assign(flow.paragraph, (flow.inherited = this.styles(value)));
    else if (name === 'del' || name === 'moveFrom') flow.runsOn = true;
    else applyProperty(flow.paragraph, name, value);
    if (name === 'vanish') flow.runsOn = flow.paragraph.hidden!;
  }

  private readContent(name: string, valueOf: ValueOf): void {
    const { flow } = this;
    if (name === 't') this.inText = true;
    else if (name === 'r') flow.run = { ...flow.inherited };
    else if (name === 'p') Object.assign(flow, { paragraph: {}, run: {}, inherited: {}, runsOn: false });
    else if (name === 'pPr') this.inParagraphProperties = true;
    else if (name === 'rStyle') Object.assign(flow.run, this.styles(valueOf() ?? ''));
    else if (name === 'fldChar') this.readFieldMark(valueOf('fldCharType'));
    else if (name === 'br' || name === 'cr') this.insert('block');
    else if (name === 'm:oMath') this.readFormula();
    else if (CHARACTERS.has(name)) this.write(CHARACTERS.get(name)!);
    else if (name === 'footnoteReference' || name === 'endnoteReference') {
      if (!flow.run.hidden) this.notes.add(`${name.replace('Reference', '')} ${valueOf('id')}`);
    } else applyProperty(flow.run, name, valueOf());
  }

  private readFieldMark(type?: string): void {
    if (type !== 'begin') this.fields.pop();
    if (type !== 'end') this.fields.push(type === 'begin');
  }

  private readFormula(): void {
    this.flow.run = {};
    this.insert('code');
    this.skipping = 1;
  }

  /** Begins the paragraph, if the run is one that is seen. A paragraph in a code style is a listing. */
  private admitsRun(): boolean {
    const { flow } = this;
    if (flow.run.hidden || flow.run.raised || flow.inherited.code || this.fields.at(-1) || this.fields[0]) return false;
    if (flow.opened > 0) return true;
    const roles = rolesOf(flow.paragraph);
    for (const role of roles) this.writer.open(role);
    flow.opened = roles.length;
    return true;
  }

  private write(text: string): void {
    const { flow } = this;
    if (!this.admitsRun()) return;
    if (!flow.run.code) this.writer.text(text);
    else if (!flow.inCode) this.insert('code');
    flow.inCode = !!flow.run.code;
  }

  private insert(role: Role): void {
    if (!this.admitsRun()) return;
    this.writer.open(role);
    this.writer.close();
  }

  private endParagraph(): void {
    const { flow } = this;
    for (; flow.opened > 0; flow.opened--) this.writer.close();
    flow.inCode = false;
  }
}
