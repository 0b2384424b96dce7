/**
 * Counts come out as rows of five numbers, depth first:
 * - an n-gram: its order, its last id, its occurrences, its weighted count, the count that smoothing uses;
 * - after the last successor of an n-gram: `CONTEXT`, then what `Formula.backoff` takes.
 */
export const ROW = 5;
export const CONTEXT = 0;

// Where an n-gram's numbers stand in its row.
export const ID = 1;
export const OCCURRENCES = 2;
export const WEIGHTED = 3;
export const ADJUSTED = 4;

const BATCH_ROWS = 1 << 15;

/** Passes rows on in batches. */
export class RowWriter {
  /** How many there have been. */
  count = 0;
  private readonly batch = new Float32Array(BATCH_ROWS * ROW);
  private length = 0;

  constructor(private readonly emit: (batch: Float32Array) => void) {}

  write(kind: number, first: number, second: number, third: number, fourth: number): void {
    const { batch, length } = this;
    batch[length] = kind;
    batch[length + 1] = first;
    batch[length + 2] = second;
    batch[length + 3] = third;
    batch[length + 4] = fourth;
    this.count++;
    if ((this.length += ROW) === batch.length) this.flush();
  }

  flush(): void {
    this.emit(this.batch.slice(0, this.length));
    this.length = 0;
  }
}
