/** Tokens that must agree for the text before the cursor to count as the same place. */
const OVERLAP = 24;
/** How far the cursor may move, in tokens, and still keep to the cache. */
const STRIDE = 8;

/**
 * A value for each token before the cursor, each computed from the one before. Typing on extends the cache by a step;
 * after a jump only the last `window` tokens are read again.
 */
export class TokenCache<Value> {
  readonly values: Value[] = [];
  readonly tokens: string[] = [];

  constructor(
    private readonly window: number,
    private readonly longest: number,
    private readonly step: (history: readonly string[], index: number, previous: Value | undefined) => Value,
  ) {}

  /** Makes the cache end with the last of these tokens. */
  follow(history: readonly string[]): this {
    const { tokens, values } = this;
    const [dropped, added] = this.align(history) ?? [tokens.length, Math.min(this.window, history.length)];
    tokens.length = values.length = tokens.length - dropped;
    for (let index = history.length - added; index < history.length; index++) {
      values.push(this.step(history, index, values.at(-1)));
      tokens.push(history[index]);
    }
    const excess = tokens.length - this.longest;
    if (excess > 0) for (const list of [tokens, values]) list.splice(0, excess);
    return this;
  }

  /** How many tokens to drop from the cache's end and to add from the history's, if a few will do. */
  private align(history: readonly string[]): [number, number] | undefined {
    for (let added = 0; added <= STRIDE && added < history.length; added++) {
      const known = history.length - added;
      const overlap = Math.min(OVERLAP, known);
      for (let dropped = 0; dropped <= STRIDE; dropped++) {
        const kept = this.tokens.length - dropped;
        // Near the top of a document the whole history must agree, and the cache hold no more.
        if (kept < overlap || (known < OVERLAP && kept !== known)) continue;
        let same = 0;
        while (same < overlap && this.tokens[kept - 1 - same] === history[known - 1 - same]) same++;
        if (same === overlap) return [dropped, added];
      }
    }
    return undefined;
  }
}
