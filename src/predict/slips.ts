import { accentedFormsOf, wordsOf } from '../languages/words';
import { type Slip, slipOf } from '../text/letters';
import { isWord } from '../text/tokens';
import type { Query } from './rank/query';
import type { Ranked } from './rank/ranking';
import type { Candidate } from './context';

/** How often a word is begun with one given slip: a few in a hundred have one, out of some hundreds. */
const CHANCE: Record<Slip, number> = { accent: 0.1, edit: 0.0002 };
/** With fewer letters, nearly any word is one edit away. */
const SHORTEST: Record<Slip, number> = { accent: 2, edit: 4 };
/** Less likely corrections, relative to the words that fit as typed, are not worth a row. */
const LEAST_ODDS = 0.005;
const PROPOSALS = 3;
/** How much commoner a word is than its misspellings. */
const MISSPELT_ODDS = 40;
/** Rarer words are not searched: that bounds the time, and they are seldom what was meant. */
const RAREST = 2e-7;

/** Words that the typed letters would begin but for a slip, each with its odds against the words that they do begin. */
export async function corrections({ context, prefix, total, deadline }: Query): Promise<Ranked[]> {
  if (prefix.length < SHORTEST.accent) return [];
  const chanceOf = (token: string) => {
    const slip = slipOf(prefix, token);
    return slip && prefix.length >= SHORTEST[slip] && isWord(token) ? CHANCE[slip] : 0;
  };
  const accepts = (token: string) => chanceOf(token) > 0;
  const { mixture, document, workspace } = context;
  const floor = Math.max(RAREST * mixture.leftover, (total * LEAST_ODDS) / CHANCE.accent);
  // The widest of these searches meets only common words, so a rare one needs its first two letters right.
  const starts = [prefix[0], ...accentedFormsOf(prefix[0]), prefix.slice(0, 2), prefix[1] + prefix[0]];
  const tokens = [
    ...starts.flatMap((start) => mixture.propose(start, PROPOSALS, accepts, floor)),
    ...document.commonest(prefix[0], PROPOSALS, accepts),
    ...workspace.commonest(prefix.slice(0, 2), PROPOSALS, accepts),
  ];
  await context.score(tokens, deadline);
  return [...new Set(tokens)]
    .map((token) => context.candidate(token))
    .map((candidate) => ({ candidate, probability: (candidate.mixed * chanceOf(candidate.token)) / total }))
    .filter(({ probability }) => probability >= LEAST_ODDS)
    .sort((a, b) => b.probability - a.probability)
    .slice(0, PROPOSALS);
}

/**
 * Whether a word is a corpus's misspelling of a rival: `recieve`, `doesnt`, `doesn`. Both end alike, so that a rare
 * inflection is not taken for one, and a word that the writer uses never is.
 */
export function misspells({ token, trained, document, workspace }: Candidate, rival: Candidate): boolean {
  if (document.id >= 0 || workspace.id >= 0 || rival.trained.unigram < MISSPELT_ODDS * trained.unigram) return false;
  if (rival.token.startsWith(token) && wordsOf('contractions').has(rival.token.slice(token.length))) return true;
  const alike = token.at(-1) === rival.token.at(-1) && Math.abs(token.length - rival.token.length) < 2;
  const slip = alike ? slipOf(token, rival.token) : undefined;
  return slip === 'accent' || (slip === 'edit' && token.length > SHORTEST.edit + 1);
}
