/** From the first id, up to but not including the second. */
export type IdRange = readonly [from: number, to: number];

interface SortedTokens {
  readonly size: number;
  tokenOf(id: number): string;
}

/** The ids whose tokens start with a prefix. */
export function rangeWith(prefix: string, tokens: SortedTokens): IdRange {
  const from = firstFailing(tokens, 0, (token) => token < prefix);
  return [from, firstFailing(tokens, from, (token) => token.startsWith(prefix))];
}

/** The first id between two at which something stops holding of the tokens. */
export function firstFailing(
  tokens: SortedTokens,
  low: number,
  holds: (token: string) => boolean,
  high = tokens.size,
): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(tokens.tokenOf(middle))) low = middle + 1;
    else high = middle;
  }
  return low;
}
