import { spellingAfter } from '../languages/casing';
import type { Language } from '../languages/packs';
import { normalize, startsWithCapital } from '../text/tokens';
import type { Candidate, LayerScores, PredictionContext } from './context';
import type { Evidence } from './layers/evidence';

/** What a pair of words that the pack knows says of the second one's case. */
const CAPITAL_SHARE_IN_PAIR = { capital: 0.95, small: 0.05 };
/** A live layer's use of a word after the same word weighs as much as the model does. */
const SAME_CONTEXT = 1;
/** How much more a live layer's other uses weigh than its share of the word's probability. */
const LIVE_TRUST = 6;
/** A single use may be half of a name, as `House` is in `White House`, so a few uses count for less. */
const DOUBTED_USES = 1;

/** The word before a candidate as it is written, and the language of the two. */
export interface Predecessor {
  readonly written: string;
  readonly language: Language | undefined;
}

/**
 * Whether a word inside a sentence takes a capital. Each layer counts as far as it predicts the word here, so `New York`
 * elsewhere in the notes does not decide the `new` that the model expects after `a`. It is undefined for a word
 * that has only ever begun sentences.
 */
export function takesCapital(
  context: PredictionContext,
  candidate: Candidate,
  previous: Predecessor,
): boolean | undefined {
  const { shares } = context;
  let [capital, total] = [0, 0];
  const vote = (capitalShare: number, weight: number) => {
    capital += weight * capitalShare;
    total += weight;
  };
  const hear = (evidence: Evidence, { id, probability }: LayerScores, share: number) => {
    if (id < 0) return 0;
    const spellings = [...evidence.concordance.lexicon.spellingsOf(id)];
    const inner = spellings.reduce((sum, [, uses]) => sum + uses, 0);
    const part = (share * probability) / candidate.mixed;
    for (const [written, uses] of spellings)
      vote(+startsWithCapital(written), (LIVE_TRUST * part * uses) / (inner + DOUBTED_USES));
    if (!evidence.tellsCase) return part;
    for (const written of evidence.spellingsHere(id, normalize(previous.written)))
      vote(+startsWithCapital(written), SAME_CONTEXT);
    return part;
  };
  const live =
    hear(context.document, candidate.document, shares.document) +
    hear(context.workspace, candidate.workspace, shares.workspace);
  const { spelling, capitalShare } = candidate.trained;
  const paired = spellingAfter(previous.language, normalize(previous.written), candidate.token);
  if (paired) vote(CAPITAL_SHARE_IN_PAIR[startsWithCapital(paired) ? 'capital' : 'small'], 1);
  else if (spelling !== undefined) vote(capitalShare, 1 - live);
  return total > 0 ? capital > total / 2 : undefined;
}
