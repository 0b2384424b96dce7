import { isWord } from '../../text/tokens';
import type { Offer } from '../offer';
import { askAhead, PHRASE_MARKS } from '../rank/query';
import type { Situation } from '../situation';

/** Each token costs a ranking, and a longer phrase takes longer to read than to type. */
const LONGEST = 6;

/**
 * What probably follows a finished word, with the space before it, while the whole stays likelier than `least`. It ends
 * in a word, or is empty.
 */
export function continuation(offer: Offer, before: Situation, word: string, least: number): string {
  let [situation, token, probability] = [before, word, 1];
  let [phrase, mark] = ['', ''];
  for (let length = 0; length < LONGEST; length++) {
    situation = situation.after(token);
    const next = offer.rank(askAhead(situation)).at(0);
    if (!next || (probability *= next.probability) < least) break;
    token = next.candidate.token;
    if (isWord(token) && offer.admits(token)) {
      phrase += mark + (mark === '-' ? '' : ' ') + offer.spell(situation, next.candidate, '');
      mark = '';
    } else if (PHRASE_MARKS.has(token) && mark === '') mark = token;
    else break;
  }
  return phrase;
}
