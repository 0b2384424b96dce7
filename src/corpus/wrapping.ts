/** How a text is hard-wrapped, in characters. */
export interface Wrapping {
  readonly width: number;
  /** A line that reaches this far with the next line's first word was ended for lack of room. */
  readonly full: number;
}

const NARROWEST = 20;
const WIDEST = 200;
const SAMPLE = 200_000;

const SENTENCE_END = /[.!?…:。！？]["'”’»“)\]*_]*$/;
const LIST_MARK = /^\s*(?:[-*+•◦▪‣]|\d{1,3}[.)])\s/;

export const lineEndsSentence = (line: string): boolean => SENTENCE_END.test(line.slice(-8));
export const startsListItem = (line: string): boolean => LIST_MARK.test(line);
export const startsInLowerCase = (line: string): boolean => /^\s*\p{Ll}/u.test(line);

export const quantile = (values: readonly number[], share: number): number =>
  Float64Array.from(values).sort()[Math.floor(values.length * share)];

const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / items.length;

/** How long a line would be with the first word of the next. */
const reachOf = (line: string, next: string): number => line.length + 1 + /\S+/.exec(next)![0].length;

/**
 * Tells wrapped lines from items (undefined). Wrapped lines stop in mid-sentence, and do so near one margin; items stop
 * where a sentence does, or at any length.
 */
export function wrappingOf(text: string): Wrapping | undefined {
  const lines = text
    .slice(0, SAMPLE)
    .split('\n')
    .map((line) => line.trimEnd());
  const inner = lines.flatMap((line, at) => (line && lines[at + 1] ? [{ line, next: lines[at + 1] }] : []));
  const unfinished = inner
    .filter(({ line, next }) => !lineEndsSentence(line) && !startsListItem(next))
    .map(({ line, next }) => ({ length: line.length, reach: reachOf(line, next), runsOn: startsInLowerCase(next) }));
  const width = quantile(
    unfinished.map(({ length }) => length),
    0.9,
  );
  if (!(width >= NARROWEST && width <= WIDEST)) return undefined;

  const written = lines.filter(Boolean);
  if (shareOf(written, (line) => line.length > 1.25 * width) > 0.25) return undefined;
  // Headings and rows of tables are unfinished too, but the line after them rarely starts in lower case.
  const runOn = unfinished.filter(({ runsOn }) => runsOn);
  const evidence = runOn.length > unfinished.length / 4 ? runOn : unfinished;
  const atMargin = evidence.filter(({ reach }) => reach > 0.85 * width);
  if (atMargin.length < 0.7 * evidence.length || atMargin.length < 0.1 * inner.length) return undefined;
  // Without sentences, lines of about one length are a list, unless each is as full as a machine would make it.
  const hasSentences = shareOf(written, (line) => /[.!?](\W|$)/.test(line)) > 0.1;
  const filled = shareOf(evidence, ({ reach }) => reach > width) > 0.9;
  const hasParagraphs = lines.length - written.length > Math.max(1, evidence.length / 10);
  if (!hasSentences && !(filled && (hasParagraphs || evidence.length >= 10))) return undefined;
  // A few short lines can meet a margin by chance.
  if (evidence.length < 5 && width < (evidence === runOn ? 30 : 55)) return undefined;

  const shortest = quantile(
    atMargin.map(({ reach }) => reach),
    0.02,
  );
  return { width, full: shortest > width ? width + 1 : 0.75 * width };
}

const indentOf = (line: string): number => line.length - line.trimStart().length;

function continues(line: string, next: string, inList: boolean, { width, full }: Wrapping): boolean {
  if (!line || !next) return false;
  const finished = lineEndsSentence(line);
  if (startsListItem(next) && (inList || line.endsWith(':'))) return false;
  if (finished && (line.length > 1.25 * width || (!inList && indentOf(next) > indentOf(line)))) return false;
  const reach = reachOf(line, next);
  return reach >= full || (!finished && startsInLowerCase(next) && reach > 0.8 * full);
}

/** Joins the lines of each paragraph. A paragraph ends at a blank line, or at a line that had room for the next word. */
export async function* unwrapped(pieces: AsyncIterable<string>, wrapping: Wrapping): AsyncIterable<string> {
  let line = '';
  let inList = false;
  for await (const piece of pieces) {
    let text = '';
    for (const written of piece.replace(/\n$/, '').split('\n')) {
      const next = written.trimEnd();
      if (continues(line, next, inList, wrapping)) text += (/[^\s-]-$/.test(line) ? '' : ' ') + next.trimStart();
      else {
        text += `\n${next}`;
        inList = startsListItem(next);
      }
      line = next;
    }
    yield text;
  }
}
