import { CANDIDATES, evidenceOf, hasOwnScript, SPELLING } from './clues';
import { DEFAULT_LANGUAGE, type Language, packOf } from './packs';

const DEFAULT = CANDIDATES.indexOf(DEFAULT_LANGUAGE);

/** No language falls further behind the leader than this, so it takes only a few words to catch up. */
const FURTHEST_BEHIND = 2.4;
/** To take the default language for something else can silence the model, so that takes the greater lead. */
const LEAD_OVER_DEFAULT = 1.25;
const LEAD_OF_DEFAULT = 0.75;
/** What is merely expected gives way to one common word of another language. */
const LEAD_OVER_EXPECTED = 0.9;
/** What a whole text must show for its language, in common words. */
const LEAST_EVIDENCE = 8;

/** Adds a word to scores that are counted from the leader's, as the Viterbi algorithm does with one cost for a switch. */
function advance(scores: number[], weights: readonly number[]): void {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, (scores[at] += weights[at]));
  for (let at = 0; at < scores.length; at++) scores[at] = Math.max(scores[at] - best, -FURTHEST_BEHIND);
}

function scoresAfter(words: readonly string[]): number[] {
  const scores = CANDIDATES.map(() => 0);
  words.forEach((word, at) => word === words[at - 1] || advance(scores, evidenceOf(word)));
  return scores;
}

/** The packs of the leading languages, and whether a language without one is as likely. */
function leadersOf(scores: readonly number[]): { packs: Language[]; isContested: boolean } {
  const leaders = CANDIDATES.filter((_, at) => scores[at] > -SPELLING / 2);
  const packs = leaders.filter((id) => packOf(id));
  // In a script of its own, a pack is taken until the spelling says otherwise.
  return { packs, isContested: packs.length < leaders.length && !leaders.every(hasOwnScript) };
}

/** The language at the end of some folded words: a pack's id, `other`, or undefined if they are too few or too mixed. */
export function languageOf(words: readonly string[]): Language | undefined {
  const scores = scoresAfter(words);
  if (scores.every((score, at) => at === DEFAULT || score < -LEAD_OF_DEFAULT)) return DEFAULT_LANGUAGE;
  if (scores[DEFAULT] > -LEAD_OVER_DEFAULT) return undefined;
  const { packs, isContested } = leadersOf(scores);
  if (packs.length === 0) return 'other';
  return packs.length === 1 && !isContested ? packs[0] : undefined;
}

/** The best guess for words that are too few to tell by: the expected candidate, unless they speak against it. */
export function revised(expected: Language, words: readonly string[]): Language {
  const scores = scoresAfter(words);
  if (scores[CANDIDATES.indexOf(expected)] > -LEAD_OVER_EXPECTED) return expected;
  const { packs, isContested } = leadersOf(scores);
  return packs.length > 0 && !isContested ? packs[0] : 'other';
}

/** The candidate that the counts of a text's frequent words speak for most, if they say enough. */
export function languageOfFrequent(counts: ReadonlyMap<string, number>): Language | undefined {
  const scores = CANDIDATES.map(() => 0);
  for (const [word, count] of counts) evidenceOf(word).forEach((weight, at) => (scores[at] += weight * count));
  const best = Math.max(...scores);
  return best >= LEAST_EVIDENCE ? CANDIDATES[scores.indexOf(best)] : undefined;
}
