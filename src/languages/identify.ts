import { CANDIDATES, evidenceOf, hasOwnScript, SPELLING } from './clues';
import { DEFAULT_LANGUAGE, type Language, packOf } from './packs';

const DEFAULT = CANDIDATES.indexOf(DEFAULT_LANGUAGE);

/** No language falls further behind the leader than this, so it takes only a few words to catch up. */
const FURTHEST_BEHIND = 2.4;
/** To take the default language for something else can silence the model, so that takes the greater lead. */
const LEAD_OVER_DEFAULT = 1.25;
const LEAD_OF_DEFAULT = 0.75;

/** Adds a word to scores that are counted from the leader's, as the Viterbi algorithm does with one cost for a switch. */
function advance(scores: number[], weights: readonly number[]): void {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, (scores[at] += weights[at]));
  for (let at = 0; at < scores.length; at++) scores[at] = Math.max(scores[at] - best, -FURTHEST_BEHIND);
}

/** The language at the end of some folded words: a pack's id, `other`, or undefined if they are too few or too mixed. */
export function languageOf(words: readonly string[]): Language | undefined {
  const scores = CANDIDATES.map(() => 0);
  words.forEach((word, at) => word === words[at - 1] || advance(scores, evidenceOf(word)));
  if (scores.every((score, at) => at === DEFAULT || score < -LEAD_OF_DEFAULT)) return DEFAULT_LANGUAGE;
  if (scores[DEFAULT] > -LEAD_OVER_DEFAULT) return undefined;
  const leaders = CANDIDATES.filter((_, at) => scores[at] > -SPELLING / 2);
  const packed = leaders.filter((id) => packOf(id));
  if (packed.length === 0) return 'other';
  return packed.length === 1 && (leaders.length === 1 || leaders.every(hasOwnScript)) ? packed[0] : undefined;
}
