import type { Range } from '../text/private/range';
import { privateCells } from '../text/private/tables';

/** A cell of more fragments than this holds a page's layout, and its start is enough to show that it is no label. */
const FRAGMENTS_READ = 100;

/** Follows the tables of a document as its text is collected, and empties their private cells. */
export class CellTexts {
  /** The rows of each open table. A cell is a range of the fragments. */
  private readonly tables: Range[][][] = [];
  private readonly starts: number[] = [];

  constructor(private readonly fragments: string[]) {}

  open(role: string): void {
    if (role === 'table') this.tables.push([]);
    else if (role === 'row') this.tables.at(-1)?.push([]);
    else if (role === 'cell') this.starts.push(this.fragments.length);
  }

  close(role: string): void {
    if (role === 'table') this.emptyPrivateCells(this.tables.pop()!);
    if (role !== 'cell') return;
    const cell = { from: this.starts.pop()!, to: this.fragments.length };
    this.tables.at(-1)?.at(-1)?.push(cell);
  }

  private emptyPrivateCells(rows: Range[][]): void {
    const textOf = ({ from, to }: Range) => this.fragments.slice(from, Math.min(to, from + FRAGMENTS_READ)).join('');
    privateCells(rows.map((row) => row.map(textOf))).forEach((verdicts, row) => {
      for (const { from, to } of rows[row].filter((_, column) => verdicts[column])) this.fragments.fill('', from, to);
    });
  }
}
