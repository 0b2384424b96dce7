import { CODE_SPAN } from './paragraph-writer';

/** A stretch of a printed line, as a PDF draws it. Its own letters are in the order of reading. */
export interface TextRun {
  readonly text: string;
  readonly left: number;
}

const lengthOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, '').length;
const isMostly = (script: RegExp, text: string): boolean =>
  text.search(script) >= 0 && lengthOf(script, text) > lengthOf(/\p{L}+/gu, text) / 2;

const HEBREW = /\p{Script=Hebrew}/gu;
const ARABIC = /\p{Script=Arabic}/gu;

export const runsLeftward = (text: string): boolean => isMostly(HEBREW, text);

/** The text of a line that is read from the right. Numbers and foreign words in it are still read from the left. */
export function readLeftward(runs: readonly TextRun[]): string {
  let [text, foreign] = ['', ''];
  const flush = () => (foreign.endsWith(' ') ? ' ' : '') + foreign.trim() + (foreign.startsWith(' ') ? ' ' : '');
  for (const run of runs.toSorted((a, b) => b.left - a.left)) {
    const isForeign = run.text.search(HEBREW) < 0 && (foreign !== '' || /[\p{L}\d]/u.test(run.text));
    if (isForeign) foreign = run.text + foreign;
    else [text, foreign] = [text + flush() + run.text, ''];
  }
  return text + flush();
}

/** PDF.js reverses the letters within each Arabic ligature, which nothing in its output shows. So no word can be trusted. */
export function withoutArabic(text: string): string {
  if (isMostly(ARABIC, text)) {
    throw new Error(
      'it is in Arabic script, whose letters come out of a PDF in the wrong order (use the original document)',
    );
  }
  return text.replace(/\p{Script=Arabic}[\p{Script=Arabic}\p{M} ]*/gu, `${CODE_SPAN} `);
}
