import { describeFailures } from '../corpus/failure';
import { counted, percent, size } from '../text/figures';
import type { HeldOutAccuracy } from './held-out/accuracy';
import type { ModelSummary, Summary } from './request';

const scored = ({ top1, top3 }: HeldOutAccuracy): string => `top-1 ${percent(top1)}, top-3 ${percent(top3)}`;

export const describeModel = ({ vocabulary, ngrams, bytes }: ModelSummary): string =>
  `The model has a vocabulary of ${counted(vocabulary, 'word')} and ${counted(ngrams, 'n-gram')}, in ${size(bytes)}.`;

/** The closing summary of a run, a sentence a line. */
export function describeTraining(summary: Summary): string[] {
  const { words, files, heldOut, failures } = summary;
  const lines = [`Learned ${counted(words, 'word')} from ${counted(files, 'file')}.`, describeModel(summary)];
  if (heldOut) {
    const inUse = heldOut.inUse ? ` (the model in use: ${scored(heldOut.inUse)})` : '';
    lines.push(`Accuracy on ${counted(heldOut.words, 'held-out word')}: ${scored(heldOut.trained)}${inUse}.`);
  }
  return [...lines, ...describeFailures(failures)];
}
