import { openModel } from '../model/decode';
import { PackedModel } from '../model/packed';
import { isWord } from '../text/tokens';
import { accuracyOf, questionsIn } from './accuracy';
import type { Meter } from './corpus';
import { estimateTwin, type Basis } from './estimate';
import { loadModel } from './model-file';
import { modelOf, type Cut } from './pack';
import { holdOut, paragraphsOf, type Selection } from './paragraphs';
import type { HeldOutResult } from './request';

/** With fewer, the figures would say more about chance than about the model. */
const FEWEST_WORDS = 200;
const WANTED_WORDS = 2500;
const LARGEST_SHARE = 0.1;

export interface Trained {
  readonly file: Uint8Array;
  readonly basis: Basis;
  readonly selection: Selection;
  readonly words: number;
  readonly cut: Cut;
}

/** The model that is kept learns everything, so accuracy is measured on a twin that is denied a few paragraphs. */
export async function testHeldOut(
  { file, basis, selection, words, cut }: Trained,
  inUsePath: string | undefined,
  meter: Meter,
): Promise<HeldOutResult | undefined> {
  const { heldOut, rest } = holdOut(selection, Math.min(LARGEST_SHARE, WANTED_WORDS / words));
  const paragraphs = paragraphsOf(basis.corpus, heldOut, 2 * WANTED_WORDS);
  const tested = paragraphs.flat().filter(isWord).length;
  if (tested < FEWEST_WORDS || paragraphsOf(basis.corpus, rest, tested).flat().length < tested) return undefined;
  const model = new PackedModel(openModel(file));
  const contexts = Array.from(questionsIn(paragraphs), ({ before }) => model.contextOf(before));
  // A broken model in use is a reason to train, and no error.
  const [twin, inUse] = await Promise.all([
    estimateTwin(basis, rest, contexts, meter),
    inUsePath === undefined
      ? undefined
      : loadModel(inUsePath)
          .then((other) => accuracyOf(other, paragraphs))
          .catch(() => undefined),
  ]);
  return { words: tested, trained: accuracyOf(modelOf(twin, cut), paragraphs), inUse };
}
