import { ZLIB } from '../../disk/zlib';
import { openModel } from '../../ngram/decode';
import { PackedModel } from '../../ngram/packed';
import { isWord } from '../../text/tokens';
import { runInBackground } from '../../work/background';
import type { Meter } from '../../work/progress';
import { accuracyOf, questionsIn, type HeldOutAccuracy } from './accuracy';
import type { Corpus } from '../tokenize/tokenized-corpus';
import { estimateTwin, type Basis } from '../estimate/estimate';
import { modelOf, type Cut } from '../pack/pack';
import { holdOut, foldedParagraphs, type Selection } from '../tokenize/paragraphs';

/** With fewer, the figures would say more about chance than about the model. */
const FEWEST_WORDS = 200;
const WANTED_WORDS = 2500;
const LARGEST_SHARE = 0.1;

/** The model that is kept learns everything, so accuracy is measured on a twin that is denied a few paragraphs. */
export interface HeldOut {
  readonly paragraphs: string[][];
  readonly words: number;
  /** What the twin learns. */
  readonly rest: Selection;
}

/** Gives nothing for a corpus that is too small to spare them. */
export function holdOutParagraphs(corpus: Corpus, selection: Selection, corpusWords: number): HeldOut | undefined {
  const { heldOut, rest } = holdOut(selection, Math.min(LARGEST_SHARE, WANTED_WORDS / corpusWords));
  const paragraphs = foldedParagraphs(corpus, heldOut, 2 * WANTED_WORDS);
  const words = paragraphs.flat().filter(isWord).length;
  if (words < FEWEST_WORDS || foldedParagraphs(corpus, rest, words).flat().length < words) return undefined;
  return { paragraphs, words, rest };
}

/** On a thread of its own. A broken model in use is a reason to train, and no error. */
export const testModelInUse = (path: string, { paragraphs }: HeldOut, signal: AbortSignal) =>
  runInBackground<HeldOutAccuracy>({ worker: 'accuracy', request: { path, paragraphs } }, { signal }).catch(
    () => undefined,
  );

export async function testTwin(
  { file, basis, cut }: { file: Uint8Array; basis: Basis; cut: Cut },
  { paragraphs, rest }: HeldOut,
  meter: Meter,
): Promise<HeldOutAccuracy> {
  const model = new PackedModel(openModel(file, ZLIB));
  const contexts = Array.from(questionsIn(paragraphs), ({ before }) => model.contextOf(before));
  return accuracyOf(modelOf(await estimateTwin(basis, rest, contexts, meter), cut), paragraphs);
}
