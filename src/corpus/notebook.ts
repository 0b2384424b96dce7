import { damaged } from './failure';

interface Cell {
  readonly cell_type: string;
  readonly source: string | readonly string[];
}

/** The Markdown cells of a Jupyter notebook. */
export function markdownCells(json: string): string[] {
  try {
    const { cells } = JSON.parse(json) as { cells: readonly Cell[] };
    return cells.filter((cell) => cell.cell_type === 'markdown').map(({ source }) => [source].flat().join(''));
  } catch (error) {
    throw damaged('a Jupyter notebook of format 4', error);
  }
}
