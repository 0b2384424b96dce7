import type { Offer } from '../offer';
import type { Ranked } from '../rank/ranking';
import type { Eagerness, Ghost, Withheld } from '../suggestions';
import { continuation } from './phrase';
import type { Room } from './room';

/** How likely the first word must be, and how likely all the rest, given that word. */
export interface Thresholds {
  readonly first: number;
  readonly rest: number;
}

export const THRESHOLDS: Record<Eagerness, Thresholds> = {
  quiet: { first: 0.75, rest: 0.8 },
  balanced: { first: 0.51, rest: 0.54 },
  eager: { first: 0.25, rest: 0.45 },
};

/** An alternative is shown only on request, so it need not be as likely. */
const LEAST_ALTERNATIVE = 0.005;

export const noGhost = (withheld: Withheld): Ghost => ({ words: [], withheld });

/** New ghost text, or why there is none. */
export async function ghostOf(offer: Offer, room: Room, { first, rest }: Thresholds): Promise<Ghost> {
  const best = offer.ranked.find(({ candidate }) => offer.admitsAsGhost(candidate.token));
  if (!best || !offer.shows(best.candidate)) return noGhost({ reason: 'no word' });
  const text = endingOf(offer, best);
  const [word, probability] = [offer.spot.typed + text, best.probability * offer.soundness];
  if (probability < first) return noGhost({ reason: 'unlikely', word, probability, needed: first });
  // One letter costs a key either way, so then the ghost text stands or falls with what follows the word.
  const saves = text.length > 1;
  const least = saves ? rest : Math.max(rest, first / best.probability);
  const phrase = room === 'phrase' ? await continuation(offer, offer.query.context, best.candidate.token, least) : [];
  return saves || phrase.length > 0
    ? { words: [{ text, word, probability }, ...phrase] }
    : noGhost({ reason: 'too short', word });
}

/** Other ways to finish the word, best first. */
export function alternativesOf(offer: Offer, shown: string, count: number): string[] {
  const firstWord = /^[^\s,;:-]*/.exec(shown)![0];
  return offer
    .completions(count + 1, (token) => offer.admitsAsGhost(token))
    .filter(({ probability }) => probability >= LEAST_ALTERNATIVE)
    .map((ranked) => endingOf(offer, ranked))
    .filter((ending) => ending !== firstWord)
    .slice(0, count);
}

const endingOf = (offer: Offer, { candidate }: Ranked) =>
  offer.spell(offer.query.context, candidate, offer.spot.typed).slice(offer.spot.typed.length);
