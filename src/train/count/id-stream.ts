import { HIGHEST_ORDER } from '../../ngram/format';
import { END, START } from '../../text/tokens';
import type { Corpus } from '../tokenize/tokenized-corpus';
import { withRoom } from '../memory/growth';
import { forEachParagraph, type Selection } from '../tokenize/paragraphs';
import type { Block, Spill } from '../memory/spill';
import { SENTENCE_END, type WordChoice } from './choose-words';

/** Weights are whole numbers up to this, so that sums are exact in any order. */
export const FULL_WEIGHT = 255;

/** Each run has this many spare ids at either end, so that the neighbours of any token can be read unchecked. */
export const MARGIN = HIGHEST_ORDER;

const RUN_LENGTH = 1 << 17;

/** The text to be counted, in the model's ids: sentences or paragraphs, each from `START` to `END`. */
export interface Stream {
  readonly runs: readonly { readonly block: Block; readonly weight: number }[];
  /** For each id. */
  readonly occurrences: Uint32Array;
}

export const lengthOf = ({ occurrences }: Stream): number => occurrences.reduce((sum, count) => sum + count, 0);

export function streamOf(
  corpus: Corpus,
  selection: Selection,
  weightOf: (part: number) => number,
  { words: { tokens }, roles }: WordChoice,
  spill: Spill,
): Stream {
  const [start, end] = [tokens.indexOf(START), tokens.indexOf(END)];
  const occurrences = new Uint32Array(tokens.length);
  const runs: Stream['runs'][number][] = [];
  let run = new Int32Array(0);
  let length = MARGIN;
  let weight = 0;
  function flush(): void {
    for (let at = MARGIN; at < length; at++) occurrences[run[at]]++;
    if (length > MARGIN) runs.push({ block: spill.put(run.subarray(0, length + MARGIN)), weight });
    length = MARGIN;
  }
  forEachParagraph(corpus, selection, (ids, from, to, part) => {
    if (length > RUN_LENGTH || weightOf(part) !== weight) flush();
    weight = weightOf(part);
    run = withRoom(run, length + 2 * (to - from) + MARGIN);
    length = appendParagraph(ids, from, to, roles, start, end, run, length);
  });
  flush();
  return { runs, occurrences };
}

/** Returns the run's new length. A sentence that loses all its tokens is left out; one that never had any is not. */
function appendParagraph(
  ids: Int32Array,
  from: number,
  to: number,
  roles: Int32Array,
  start: number,
  end: number,
  run: Int32Array,
  length: number,
): number {
  run[length++] = start;
  for (let at = from + 1; at < to; at++) {
    const role = roles[ids[at]];
    if (role >= 0) run[length++] = role;
    else if (role === SENTENCE_END && run[length - 1] !== start) {
      run[length++] = end;
      run[length++] = start;
    }
  }
  if (run[length - 1] === start && to > from + 1) return length - 1;
  run[length] = end;
  return length + 1;
}
