import { LiteralCounts } from '../../text/literals/counts';
import { SEVERAL_DOCUMENTS } from '../../text/private/identifiers';
import type { SharedLiteral } from '../../text/private/share';

/** The most that one document brings, and that all do together: about 10 MB of memory. */
const MOST_OF_A_DOCUMENT = 2000;
const MOST = 60_000;

/** In how many of the workspace's documents each literal is used. */
export class WorkspaceLiterals {
  private readonly open = new LiteralCounts();
  private readonly identifying = new LiteralCounts();
  private readonly byKey = new Map<string, readonly SharedLiteral[]>();
  private uses = 0;

  add(key: string, literals: readonly SharedLiteral[]): void {
    const distinct = new Map(literals.map((literal) => [literal.kind + literal.text, literal]));
    // A signature comes last.
    const kept = this.uses < MOST ? [...distinct.values()].slice(-MOST_OF_A_DOCUMENT) : [];
    if (kept.length > 0) this.byKey.set(key, kept);
    this.count(kept, 1);
  }

  remove(key: string): void {
    this.count(this.byKey.get(key) ?? [], -1);
    this.byKey.delete(key);
  }

  startingWith(...sought: Parameters<LiteralCounts['startingWith']>): [text: string, documents: number][] {
    const identifying = this.identifying.startingWith(...sought);
    return [...this.open.startingWith(...sought), ...identifying.filter(([, count]) => count >= SEVERAL_DOCUMENTS)];
  }

  private count(literals: readonly SharedLiteral[], change: 1 | -1): void {
    this.uses += change * literals.length;
    for (const literal of literals) (literal.identifies ? this.identifying : this.open).add([literal], change);
  }
}
