import { fold } from '../../text/tokens';
import type { Corpus } from './tokenized-corpus';
import { GOLDEN_STEP, mix } from '../random';
import { BlockReader } from '../memory/spill';
import { START_ID } from './tokenize-job';

/** Each paragraph draws a lot from 0 to 1, fixed by the seed and its place. A selection is those from `from` up to `to`. */
export interface Selection {
  readonly seed: number;
  readonly from: number;
  readonly to: number;
}

export const EVERYTHING: Selection = { seed: 0, from: 0, to: 1 };

/** The percentage of the paragraphs that the options ask for. */
export const sampleOf = ({ seed, sample }: { seed: number; sample: number }): Selection => ({
  seed,
  from: 0,
  to: sample / 100,
});

/** Parts a selection into a held-out share and the rest. */
export function holdOut(selection: Selection, share: number): { heldOut: Selection; rest: Selection } {
  const border = selection.from + share * (selection.to - selection.from);
  return { heldOut: { ...selection, to: border }, rest: { ...selection, from: border } };
}

const lotOf = (seed: number, place: number): number => mix(mix(seed + 1) + Math.imul(place, GOLDEN_STEP)) / 2 ** 32;

/** Visits the spelling ids of each selected paragraph, from its `START_ID` at `from` up to `to`. */
export function forEachParagraph(
  corpus: Corpus,
  selection: Selection,
  visit: (ids: Int32Array, from: number, to: number, part: number) => void,
): void {
  const reader = new BlockReader();
  let place = 0;
  for (const { block, part } of corpus.pieces) {
    const ids = reader.integers(block);
    for (let from = 0, to = 1; from < ids.length; from = to++) {
      while (to < ids.length && ids[to] !== START_ID) to++;
      const lot = lotOf(selection.seed, place++);
      if (lot >= selection.from && lot < selection.to) visit(ids, from, to, part);
    }
  }
}

/** The selected paragraphs as folded tokens, each led by `START`; at most `limit` tokens in all. */
export function foldedParagraphs(corpus: Corpus, selection: Selection, limit = Infinity): string[][] {
  const paragraphs: string[][] = [];
  forEachParagraph(corpus, selection, (ids, from, to) => {
    if (limit <= 0) return;
    paragraphs.push(
      Array.from(ids.subarray(from, Math.min(to, from + limit)), (id) => fold(corpus.spellings.textOf(id))),
    );
    limit -= to - from;
  });
  return paragraphs;
}

/** The selected paragraphs as written, each led by `START`. Where they have over `most` tokens, a sample of about so many. */
export function spelledParagraphs(corpus: Corpus, selection: Selection, most: number): string[][] {
  let tokens = 0;
  forEachParagraph(corpus, selection, (_, from, to) => (tokens += to - from));
  const spellings: string[] = [];
  const spell = (id: number) => (spellings[id] ??= corpus.spellings.textOf(id));
  const paragraphs: string[][] = [];
  forEachParagraph(corpus, holdOut(selection, Math.min(1, most / tokens)).heldOut, (ids, from, to) => {
    paragraphs.push(Array.from(ids.subarray(from, to), spell));
  });
  return paragraphs;
}
