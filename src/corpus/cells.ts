import type { Range } from '../text/private/range';
import { privateCellFinder } from '../text/private/tables';

/** A cell of more fragments than this holds a page's layout, and its start is enough to show that it is no label. */
const FRAGMENTS_READ = 100;

/** Follows the tables of a document as its text is collected, and empties their private cells at the end of each row. */
export class CellTexts {
  private readonly tables: ReturnType<typeof privateCellFinder>[] = [];
  /** The cells of each open row. A cell is a range of the fragments. */
  private readonly rows: Range[][] = [];
  private readonly starts: number[] = [];

  constructor(private readonly fragments: string[]) {}

  /** Whether some of the fragments may yet be emptied. */
  get isInRow(): boolean {
    return this.rows.length > 0;
  }

  open(role: string): void {
    if (role === 'table') this.tables.push(privateCellFinder());
    else if (role === 'row') this.rows.push([]);
    else if (role === 'cell') this.starts.push(this.fragments.length);
  }

  close(role: string): void {
    if (role === 'table') this.tables.pop();
    if (role === 'row') this.emptyPrivateCells(this.rows.pop()!);
    if (role !== 'cell') return;
    const cell = { from: this.starts.pop()!, to: this.fragments.length };
    this.rows.at(-1)?.push(cell);
  }

  private emptyPrivateCells(row: Range[]): void {
    const textOf = ({ from, to }: Range) => this.fragments.slice(from, Math.min(to, from + FRAGMENTS_READ)).join('');
    const verdicts = this.tables.at(-1)?.(row.map(textOf));
    for (const { from, to } of row.filter((_, column) => verdicts?.[column])) this.fragments.fill('', from, to);
  }
}
