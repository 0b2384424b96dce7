import { isWord, START, startsWithCapital } from '../../text/tokens';
import type { PredictionContext } from '../context';
import type { Concordance } from '../layers/concordance';
import { NONE } from '../layers/records';
import type { Offer } from '../offer';
import { askAhead, isRepeated, mayBeLikely, PHRASE_MARKS } from '../rank/query';
import type { Ranked } from '../rank/ranking';
import type { GhostWord } from '../suggestions';

/** Each token costs a ranking. A phrase runs past the first limit only while it repeats the writer's own text. */
const LONGEST = 6;
const LONGEST_REPEATED = 24;
const FULL_STOP = '.';

/** A context lasts while a word is typed, so what follows it is ranked once. */
const likeliestAfter = (offer: Offer, context: PredictionContext): Promise<Ranked | undefined> =>
  context.memoized(likeliestAfter, async () =>
    mayBeLikely(context) ? offer.rank(await askAhead(context, offer.query.deadline)).at(0) : undefined,
  );

/** Whether the last full stop after a word ended a sentence, which that of `Node.js` does not. */
function endedSentence(concordance: Concordance, word: string): boolean {
  const { lexicon } = concordance;
  const place = concordance.firstTwin(lexicon.idOf(word), lexicon.idOf(FULL_STOP));
  if (place === NONE) return false;
  const next = concordance.after(place);
  const written = next === NONE ? START : concordance.formAt(next).written;
  return !isWord(written) || startsWithCapital(written);
}

/**
 * What probably follows a finished word, with the space before it, while the whole stays likelier than `least`. It ends
 * in a word or a full stop, and before it would run into the text after the cursor.
 */
export async function continuation(offer: Offer, word: string, least: number): Promise<GhostWord[]> {
  let [context, token, whole] = [offer.query.context, word, 1];
  let mark = { text: '', probability: 1 };
  const phrase: GhostWord[] = [];
  for (let length = 0; length < LONGEST_REPEATED; length++) {
    const previous = token;
    context = context.after(previous);
    const next = await likeliestAfter(offer, context);
    if (!next || (whole *= next.probability) < least) break;
    const { candidate, probability } = next;
    token = candidate.token;
    if (token === offer.following.tokens[0] || (length >= LONGEST && !isRepeated(candidate))) break;
    if (isWord(token) && offer.admitsAsGhost(token, context)) {
      const spelled = offer.spell(context, candidate, '');
      const text = mark.text + (mark.text === '-' ? '' : ' ') + spelled;
      phrase.push({ text, word: spelled, probability: mark.probability * probability });
      mark = { text: '', probability: 1 };
    } else if (PHRASE_MARKS.has(token) && mark.text === '') mark = { text: token, probability };
    else {
      const layers = [context.document, context.workspace];
      const ends =
        token === FULL_STOP && mark.text === '' && isRepeated(candidate) && offer.following.tokens.length === 0;
      if (ends && layers.some(({ concordance }) => endedSentence(concordance, previous)))
        phrase.push({ text: token, word: token, probability });
      break;
    }
  }
  return phrase;
}
