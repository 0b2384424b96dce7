import { wordsOf } from '../../languages/words';
import { slipOf } from '../../text/letters';
import type { Candidate } from '../context';

/** How much commoner a word is than its misspellings. */
const MISSPELT_ODDS = 40;
/** A shorter word is often one edit from another. */
const SHORTEST = 6;

/**
 * Whether a word of the writer's own model is a misspelling of a rival: `recieve`, `doesnt`, `doesn`. Both end alike, so
 * that a rare inflection is not taken for one. A word that the writer uses never is, nor one that a bundled model has,
 * since those are checked against dictionaries.
 */
export function misspells({ token, trained, document, workspace }: Candidate, rival: Candidate): boolean {
  const isVouchedFor = trained.probability > trained.own || document.id >= 0 || workspace.id >= 0;
  if (isVouchedFor || rival.trained.unigram < MISSPELT_ODDS * trained.unigram) return false;
  if (rival.token.startsWith(token) && wordsOf('contractions').has(rival.token.slice(token.length))) return true;
  const alike = token.at(-1) === rival.token.at(-1) && Math.abs(token.length - rival.token.length) < 2;
  const slip = alike ? slipOf(token, rival.token) : undefined;
  return slip === 'accent' || (slip === 'edit' && token.length >= SHORTEST);
}
