import type { Offer } from '../offer';
import { type Ranked, unrankedShare } from '../rank/ranking';
import { type GhostCandidate, LEAST_REST } from './gain';
import { continuation } from './phrase';
import type { Room } from './room';

/** How many of the best words may begin ghost text. */
const FIRST_WORDS = 3;
/** Below this, no prices choose a word over a likelier one. */
const LEAST_RUNNER_UP = 0.05;
/** A phrase that is less likely than this is not worth showing at any prices, so it is not followed further. */
const LEAST_PHRASE = 0.2;
/** An alternative is shown only on request, so it need not be as likely. */
const LEAST_ALTERNATIVE = 0.005;
/** Waiting for more letters than this seldom pays. */
const LETTERS_AWAITED = 3;
/** The share of the unranked words that is left after one more letter. */
const UNRANKED_PER_LETTER = 0.15;

/** What finishes the typed letters, with a space if the next word stands right at the cursor. */
const endingOf = (offer: Offer, { candidate }: Ranked): string =>
  offer.spell(offer.query.context, candidate, offer.spot.typed).slice(offer.spot.typed.length) +
  (offer.following.inFront ? ' ' : '');

/** The best words that may be ghost text, likeliest first, each with what probably follows it. */
export async function ghostCandidates(offer: Offer, room: Room): Promise<GhostCandidate[]> {
  const candidates: GhostCandidate[] = [];
  for (const ranked of offer.ranked) {
    const { token } = ranked.candidate;
    if (candidates.length > 0 && ranked.probability < LEAST_RUNNER_UP) break;
    if (ranked.misfit || !offer.admitsAsGhost(token) || !offer.shows(ranked.candidate)) continue;
    const [text, probability] = [endingOf(offer, ranked), ranked.probability * offer.soundness];
    const goesOn = room === 'phrase' && probability > LEAST_PHRASE;
    const rest = goesOn ? await continuation(offer, token, Math.max(LEAST_REST, LEAST_PHRASE / probability)) : [];
    const first = { text, word: offer.spot.typed + text.trimEnd(), probability };
    if (candidates.push({ words: [first, ...rest], later: laterOf(offer, ranked) }) === FIRST_WORDS) break;
  }
  return candidates;
}

/** Each letter rules out the words that go on otherwise. */
function laterOf({ ranked, query }: Offer, { candidate: { token }, probability }: Ranked): number[] {
  let unranked = unrankedShare(ranked);
  let rivals = ranked;
  const later: number[] = [];
  for (let at = query.prefix.length; at < token.length && later.length < LETTERS_AWAITED; at++) {
    rivals = rivals.filter(({ candidate }) => candidate.token[at] === token[at]);
    unranked *= UNRANKED_PER_LETTER;
    later.push(probability / rivals.reduce((sum, rival) => sum + rival.probability, unranked));
  }
  return later;
}

/** Other ways to finish the word, best first. */
export function alternativesOf(offer: Offer, shown: string, count: number): string[] {
  const firstWord = /^[^\s,;:.-]*/.exec(shown)![0];
  return offer
    .completions(count + 1, (token) => offer.admitsAsGhost(token))
    .filter(({ probability }) => probability >= LEAST_ALTERNATIVE)
    .map((ranked) => endingOf(offer, ranked))
    .filter((ending) => ending.trimEnd() !== firstWord)
    .slice(0, count);
}
