/** A stretch of a text. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** A stretch that stays in its own document. */
export interface PrivatePlace extends Range {
  /** The line that makes it so, if that can be far above it: a heading, or a table's header. */
  readonly head?: Range;
}

/** The parts of a range between the matches of a global pattern. */
export function split(source: string, { from, to }: Range, separator: RegExp): Range[] {
  const parts: Range[] = [];
  let start = from;
  for (const { index, 0: match } of source.slice(from, to).matchAll(separator)) {
    parts.push({ from: start, to: from + index });
    start = from + index + match.length;
  }
  return [...parts, { from: start, to }];
}
