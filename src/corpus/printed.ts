import { lineEndsSentence, quantile, startsInLowerCase, startsListItem } from './wrapping';

/** A line on a page, measured in points from the bottom left. */
export interface PrintedLine {
  text: string;
  left: number;
  right: number;
  y: number;
  /** The size of its type. */
  size: number;
  monospace: boolean;
}

type Page = readonly PrintedLine[];

/** The measures of the body text. */
interface Layout {
  readonly size: number;
  readonly width: number;
  /** From one line to the next, in sizes of type. */
  readonly leading: number;
  /** Where lines start when they are not the first of a paragraph. */
  readonly margins: ReadonlySet<number>;
}

/** Puts printed lines back together, one paragraph a line, without running heads, page numbers, contents or listings. */
export function paragraphsOfPages(pages: readonly Page[]): string {
  const all = withoutRunningHeads(pages).flat();
  const typewritten = all.filter((line) => line.monospace).length > 0.8 * all.length;
  const lines = all.filter(({ monospace, text }) => (typewritten || !monospace) && !/(\. ?){6}/.test(text));
  const layout = layoutOf(lines);
  // Footnotes and captions come last, since they often stand in the middle of a paragraph that turns the page.
  const isSmall = (line: PrintedLine): boolean => line.size < 0.92 * layout.size;
  const ordered = [...lines.filter((line) => !isSmall(line)), ...lines.filter(isSmall)];
  const text = ordered.map((line, at) => line.text + (continues(line, ordered[at + 1], layout) ? '\r' : '\n')).join('');
  return dehyphenated(text).replaceAll('\r', ' ');
}

function withoutRunningHeads(pages: readonly Page[]): Page[] {
  const keyOf = ({ text, y }: PrintedLine): string => `${Math.round(y)} ${text.replace(/\d+/g, '')}`;
  const edges = pages.map((page) => {
    const byHeight = page.toSorted((a, b) => a.y - b.y);
    return new Set([...byHeight.slice(0, 1), ...byHeight.slice(-1)]);
  });
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((edge) => [...edge].map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
  const isRunning = (line: PrintedLine): boolean =>
    /^(\d+|[ivx]+)$/.test(line.text) || (counts.get(keyOf(line))! > 1 && !lineEndsSentence(line.text));
  return pages.map((page, at) => page.filter((line) => !(edges[at].has(line) && isRunning(line))));
}

function layoutOf(lines: Page): Layout {
  const width = quantile(
    lines.map(({ left, right }) => right - left),
    0.8,
  );
  const long = lines.filter(({ left, right }) => right - left >= 0.8 * width);
  const steps = lines.slice(1).map((next, at) => (lines[at].y - next.y) / next.size);
  const leading = quantile(
    steps.filter((step) => step > 0),
    0.25,
  );
  const margins = new Set(lines.filter(({ text }) => startsInLowerCase(text)).map(({ left }) => Math.round(left)));
  return {
    margins,
    size: quantile(
      long.map(({ size }) => size),
      0.5,
    ),
    width,
    leading,
  };
}

function continues(line: PrintedLine, next: PrintedLine | undefined, { width, leading, margins }: Layout): boolean {
  if (!next || Math.abs(next.size - line.size) > 0.08 * line.size) return false;
  const finished = lineEndsSentence(line.text);
  if (/^[•◦▪‣]/.test(next.text) || (finished && startsListItem(next.text))) return false;
  // A step up is to another column or page, where distances say nothing.
  const step = (line.y - next.y) / line.size;
  if (step > 1.2 * leading) return false;
  if (!finished && startsInLowerCase(next.text)) return true;
  if (finished && margins.size > 0 && !margins.has(Math.round(next.left))) return false;
  const nextWord = ((next.right - next.left) * (next.text.split(' ', 1)[0].length + 1)) / next.text.length;
  return line.right - line.left + nextWord > 0.88 * width;
}

const SPLIT_WORD = /(?<!\p{L})(\p{L}+)([-‐\u00ad]?)\r(\p{L}+)/gu;

/** A hyphen at the end of a line is the printer's, unless the rest of the text shows it to belong to the words. */
function dehyphenated(text: string): string {
  const unsplit = text.replace(SPLIT_WORD, ' ').toLowerCase();
  const words = new Set(unsplit.match(/\p{L}+/gu));
  const compounds = new Set(unsplit.match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
  return text.replace(SPLIT_WORD, (split, before: string, hyphen: string, after: string) => {
    const [head, tail] = [before.toLowerCase(), after.toLowerCase()];
    // PDF.js drops a hyphen that is marked as soft, so a word can be split without one.
    if (!hyphen) return words.has(head + tail) && !(words.has(head) && words.has(tail)) ? before + after : split;
    const joined = hyphen === '\u00ad' || words.has(head + tail);
    const changesCase = after !== tail && before !== before.toUpperCase();
    const compound = changesCase || compounds.has(`${head}-${tail}`) || (words.has(head) && words.has(tail));
    return compound && !joined ? `${before}-${after}` : before + after;
  });
}
