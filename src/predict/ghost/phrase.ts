import { isWord } from '../../text/tokens';
import type { Offer } from '../offer';
import { askAhead, PHRASE_MARKS } from '../rank/query';
import type { PredictionContext } from '../context';

/** Each token costs a ranking, and a longer phrase takes longer to read than to type. */
const LONGEST = 6;

/**
 * What probably follows a finished word, with the space before it, while the whole stays likelier than `least`. It ends
 * in a word, or is empty.
 */
export function continuation(offer: Offer, before: PredictionContext, word: string, least: number): string {
  let [context, token, probability] = [before, word, 1];
  let [phrase, mark] = ['', ''];
  for (let length = 0; length < LONGEST; length++) {
    context = context.after(token);
    const next = offer.rank(askAhead(context)).at(0);
    if (!next || (probability *= next.probability) < least) break;
    token = next.candidate.token;
    if (isWord(token) && offer.admits(token)) {
      phrase += mark + (mark === '-' ? '' : ' ') + offer.spell(context, next.candidate, '');
      mark = '';
    } else if (PHRASE_MARKS.has(token) && mark === '') mark = token;
    else break;
  }
  return phrase;
}
