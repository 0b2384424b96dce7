import { isWord } from '../../text/tokens';
import type { Offer } from '../offer';
import { askAhead, PHRASE_MARKS } from '../rank/query';
import type { PredictionContext } from '../context';
import type { GhostWord } from '../suggestions';

/** Each token costs a ranking, and a longer phrase takes longer to read than to type. */
const LONGEST = 6;

/**
 * What probably follows a finished word, with the space before it, while the whole stays likelier than `least`. It ends
 * in a word, or is empty.
 */
export async function continuation(
  offer: Offer,
  before: PredictionContext,
  word: string,
  least: number,
): Promise<GhostWord[]> {
  let [context, token, probability] = [before, word, 1];
  let mark = '';
  const phrase: GhostWord[] = [];
  for (let length = 0; length < LONGEST; length++) {
    context = context.after(token);
    const next = offer.rank(await askAhead(context, offer.query.deadline)).at(0);
    if (!next || (probability *= next.probability) < least) break;
    token = next.candidate.token;
    if (isWord(token) && offer.admitsAsGhost(token, context)) {
      const spelled = offer.spell(context, next.candidate, '');
      phrase.push({ text: mark + (mark === '-' ? '' : ' ') + spelled, word: spelled, probability: next.probability });
      mark = '';
    } else if (PHRASE_MARKS.has(token) && mark === '') mark = token;
    else break;
  }
  return phrase;
}
