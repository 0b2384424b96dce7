/** Keeps the few items with the highest scores. Of equal ones, the first stays ahead. */
export class Best<Item> {
  readonly items: Item[] = [];
  readonly scores: number[] = [];

  constructor(
    private readonly room: number,
    /** What an item must beat to get in. */
    public floor = 0,
  ) {}

  offer(item: Item, score: number): void {
    if (score <= this.floor) return;
    const { items, scores } = this;
    let at = Math.min(items.length, this.room - 1);
    for (; at > 0 && scores[at - 1] < score; at--) {
      items[at] = items[at - 1];
      scores[at] = scores[at - 1];
    }
    items[at] = item;
    scores[at] = score;
    if (items.length === this.room) this.floor = scores[this.room - 1];
  }
}
