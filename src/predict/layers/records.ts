/** The id of no record. */
export const NONE = 0;

/**
 * Fixed-width records of integers in one typed array, which the garbage collector never has to walk. A record's id is
 * its offset in `cells`, so a field is `cells[id + FIELD]`. Room that is reserved but unused takes no memory.
 */
export class Records {
  cells: Int32Array;
  size = 0;
  private end: number;
  private firstFree = NONE;

  constructor(
    private readonly width: number,
    capacity: number,
  ) {
    this.cells = new Int32Array(width * (capacity + 1));
    this.end = width;
  }

  /** A record of zeros. This may replace `cells`. */
  create(): number {
    this.size++;
    const reused = this.firstFree;
    if (reused !== NONE) {
      this.firstFree = this.cells[reused];
      this.cells[reused] = 0;
      return reused;
    }
    if (this.end === this.cells.length) {
      const cells = new Int32Array(2 * this.end);
      cells.set(this.cells);
      this.cells = cells;
    }
    this.end += this.width;
    return this.end - this.width;
  }

  delete(id: number): void {
    for (let field = 1; field < this.width; field++) this.cells[id + field] = 0;
    this.cells[id] = this.firstFree;
    this.firstFree = id;
    this.size--;
  }

  /** Puts a record before the first of a list that is linked through the fields `next` and `next + 1`. */
  prepend(id: number, first: number, next: number): number {
    const { cells } = this;
    cells[id + next] = first;
    cells[id + next + 1] = NONE;
    if (first !== NONE) cells[first + next + 1] = id;
    return id;
  }

  /** Takes a record out of such a list, and returns the list's first record. */
  unlink(id: number, first: number, next: number): number {
    const { cells } = this;
    const after = cells[id + next];
    const before = cells[id + next + 1];
    if (after !== NONE) cells[after + next + 1] = before;
    if (before === NONE) return after;
    cells[before + next] = after;
    return first;
  }
}
