import type { Accuracy } from './accuracy';
import type { ModelSummary, Summary } from './request';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
const sizeOf = (bytes: number): string =>
  bytes < 1e5 ? `${(bytes / 1e3).toFixed(1)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const scored = ({ top1, top3 }: Accuracy): string => `top-1 ${percent(top1)}, top-3 ${percent(top3)}`;

export const describeModel = ({ vocabulary, ngrams, bytes }: ModelSummary): string =>
  `The model has a vocabulary of ${counted(vocabulary, 'word')} and ${counted(ngrams, 'n-gram')}, in ${sizeOf(bytes)}.`;

/** The closing summary of a run, a sentence a line. */
export function describeTraining(summary: Summary): string[] {
  const { words, files, heldOut, failures } = summary;
  const lines = [`Learned ${counted(words, 'word')} from ${counted(files, 'file')}.`, describeModel(summary)];
  if (heldOut) {
    const inUse = heldOut.inUse ? ` (the model in use: ${scored(heldOut.inUse)})` : '';
    lines.push(`Accuracy on ${counted(heldOut.words, 'held-out word')}: ${scored(heldOut.trained)}${inUse}.`);
  }
  return [...lines, ...failures.map(({ path, cause }) => `Could not read ${path}: ${cause}.`)];
}
