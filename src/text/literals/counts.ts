import type { Literal, LiteralKind } from './literal';

/** How often each literal has been used. One is forgotten with its last use. */
export class LiteralCounts {
  size = 0;
  /** By kind and first character, so that a key looks at few. */
  private readonly buckets = new Map<string, Map<string, number>>();

  add(literals: Iterable<Literal>, change: 1 | -1): void {
    for (const { kind, text } of literals) {
      const bucket = this.buckets.get(kind + text[0]) ?? new Map<string, number>();
      const count = (bucket.get(text) ?? 0) + change;
      this.size -= bucket.size;
      if (count > 0) bucket.set(text, count);
      else bucket.delete(text);
      this.size += bucket.size;
      this.buckets.set(kind + text[0], bucket);
    }
  }

  /** The literals that are longer than a prefix and start with it, each with its count. */
  startingWith(kind: LiteralKind, prefix: string): [text: string, count: number][] {
    const found: [string, number][] = [];
    this.buckets.get(kind + prefix[0])?.forEach((count, text) => {
      if (text.length > prefix.length && text.startsWith(prefix)) found.push([text, count]);
    });
    return found;
  }
}
