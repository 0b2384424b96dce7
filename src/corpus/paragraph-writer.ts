import { CellTexts } from './cells';

/** What an element of HTML or XML does to the prose around it. */
export type Role =
  | 'inline'
  | 'space'
  | 'block'
  | `heading ${number}`
  | 'item'
  | 'table'
  | 'row'
  | 'cell'
  /** Read after the text, so that it does not interrupt its sentence. */
  | 'note'
  /** Stands for a word, but is none. */
  | 'code'
  /** Someone else's words in a mail, of which only the mark is left. */
  | 'quote'
  | 'hidden inline'
  | 'hidden block';

/** Stands for inline code. The word "code" in it would be taken for the label of a secret. */
export const CODE_SPAN = '`x`';

/** What stands at either end of an element. Every other role is that of a block. */
const TEXT_OF: Readonly<Partial<Record<Role, string>>> = {
  inline: '',
  space: ' ',
  note: '',
  code: CODE_SPAN,
  quote: '\n>\n',
  'hidden inline': '',
};

const hides = (role: Role): boolean => role === 'code' || role === 'quote' || role.startsWith('hidden');

const DEEPEST_MARK = 6;

/** The marks that start the element's first line, as in Markdown. They show what a label has under it. */
function markOf(role: Role, items: number): string | undefined {
  if (role === 'item') return `${'  '.repeat(Math.min(items, DEEPEST_MARK))}- `;
  if (role.startsWith('heading')) return `${'#'.repeat(Math.min(Number(role.split(' ')[1]) || 1, DEEPEST_MARK))} `;
  return undefined;
}

/** Collects the text of a document, one paragraph a line, without the private cells of its tables. */
export class ParagraphWriter {
  private readonly fragments: string[] = [];
  private readonly cells = new CellTexts(this.fragments);
  private readonly roles: Role[] = [];
  private notes: ParagraphWriter | undefined;
  private mark = '';
  private items = 0;
  private hiding = 0;
  private inNotes = 0;

  constructor(private readonly holdsNotes = false) {}

  open(role: Role): void {
    if (this.hiding) role = 'hidden inline';
    else if (role === 'note' && this.holdsNotes) role = 'block';
    this.roles.push(role);
    if (this.inNotes || role === 'note') {
      this.inNotes++;
      return (this.notes ??= new ParagraphWriter(true)).open(role);
    }
    this.write(TEXT_OF[role] ?? '\n');
    this.cells.open(role);
    this.mark = markOf(role, this.items) ?? this.mark;
    if (role === 'item') this.items++;
    if (hides(role)) this.hiding++;
  }

  text(text: string): void {
    if (this.inNotes) this.notes!.text(text);
    else this.write(text.replace(/[\t\n\r ]{2,}|[\t\n\r]/g, ' '));
  }

  close(): void {
    const role = this.roles.pop() ?? 'inline';
    if (this.inNotes) {
      this.inNotes--;
      return this.notes!.close();
    }
    if (hides(role)) this.hiding--;
    if (role === 'item') this.items--;
    if (markOf(role, this.items)) this.mark = '';
    this.cells.close(role);
    if (role !== 'code') this.write(TEXT_OF[role] ?? '\n');
  }

  /** Hands over the text so far, unless the rest of a row could still make some of it private. */
  take(): string {
    return this.cells.isInRow ? '' : this.fragments.splice(0).join('');
  }

  /** The rest of the text, and then the notes. */
  end(): string {
    return `${this.take()}\n${this.notes?.end() ?? ''}`;
  }

  private write(text: string): void {
    if (this.hiding || !text) return;
    const isFirst = this.mark !== '' && /\S/.test(text);
    this.fragments.push(isFirst ? this.mark + text.trimStart() : text);
    if (isFirst) this.mark = '';
  }
}
