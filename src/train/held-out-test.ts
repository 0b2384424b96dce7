import { isWord } from '../text/tokens';
import { accuracyOf } from './accuracy';
import type { Corpus, Meter } from './corpus';
import { estimate, type EstimateOptions } from './estimate';
import { loadModel } from './model-file';
import { modelOf, type Cut } from './pack';
import { holdOut, paragraphsOf, type Selection } from './paragraphs';
import type { HeldOutResult } from './request';

/** With fewer, the figures would say more about chance than about the model. */
const FEWEST_WORDS = 200;
const WANTED_WORDS = 4000;
const LARGEST_SHARE = 0.1;

export interface Trained {
  readonly corpus: Corpus;
  readonly selection: Selection;
  readonly options: EstimateOptions;
  readonly words: number;
  readonly cut: Cut;
}

/** The model that is kept learns everything, so accuracy is measured on a twin that is denied a few paragraphs. */
export async function testHeldOut(
  { corpus, selection, options, words, cut }: Trained,
  inUsePath: string | undefined,
  meter: Meter,
): Promise<HeldOutResult | undefined> {
  const { heldOut, rest } = holdOut(selection, Math.min(LARGEST_SHARE, WANTED_WORDS / words));
  const paragraphs = paragraphsOf(corpus, heldOut, 2 * WANTED_WORDS);
  const tested = paragraphs.flat().filter(isWord).length;
  if (tested < FEWEST_WORDS || tested > words / 2) return undefined;
  // A broken model in use is a reason to train, and must not stop it.
  const inUse = inUsePath
    ? await loadModel(inUsePath).then(
        (model) => accuracyOf(model, paragraphs),
        () => undefined,
      )
    : undefined;
  const twin = await estimate(corpus, rest, options, meter);
  return twin && { words: tested, trained: accuracyOf(modelOf(twin, cut), paragraphs), inUse };
}
