import { wordsOf } from '../../languages/words';
import { slipOf } from '../../text/letters';
import type { Candidate } from '../context';

/** How much commoner a word is than its misspellings. */
const MISSPELT_ODDS = 40;
/** A shorter word is often one edit from another. */
const SHORTEST = 6;

/**
 * Whether a word is a corpus's misspelling of a rival: `recieve`, `doesnt`, `doesn`. Both end alike, so that a rare
 * inflection is not taken for one, and a word that the writer uses never is.
 */
export function misspells({ token, trained, document, workspace }: Candidate, rival: Candidate): boolean {
  if (document.id >= 0 || workspace.id >= 0 || rival.trained.unigram < MISSPELT_ODDS * trained.unigram) return false;
  if (rival.token.startsWith(token) && wordsOf('contractions').has(rival.token.slice(token.length))) return true;
  // The bundled models' words are checked against dictionaries.
  if (trained.probability > trained.own) return false;
  const alike = token.at(-1) === rival.token.at(-1) && Math.abs(token.length - rival.token.length) < 2;
  const slip = alike ? slipOf(token, rival.token) : undefined;
  return slip === 'accent' || (slip === 'edit' && token.length >= SHORTEST);
}
