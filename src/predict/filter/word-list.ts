import { tokensOf } from '../../text/scanner';

/** The writer's blocked or allowed words. One with a hyphen, a dot or a space is several tokens, and holds at its last. */
export class WordList {
  /** From a last token to what must stand before it. */
  private readonly leads = new Map<string, string[][]>();

  constructor(words: readonly string[]) {
    for (const word of words) {
      const lead = tokensOf(word.trim().replace(/[.,;:!?]+$/, ''));
      const last = lead.pop();
      if (last === undefined) continue;
      for (const token of [last, `${last}'s`]) this.leads.set(token, [...(this.leads.get(token) ?? []), lead]);
    }
  }

  /** Whether a token ends a listed word, or its possessive, after these tokens. */
  has(before: readonly string[], token: string): boolean {
    const leadsUp = (lead: string[]) => lead.every((part, at) => part === before[before.length - lead.length + at]);
    return this.leads.get(token)?.some(leadsUp) ?? false;
  }
}
