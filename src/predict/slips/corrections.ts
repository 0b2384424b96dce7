import type { Language } from '../../languages/packs';
import { type Sounds, soundsOf } from '../../languages/sounds';
import { Best } from '../../ngram/best';
import type { Model } from '../../ngram/model';
import { slipOf } from '../../text/letters';
import { isWord } from '../../text/tokens';
import { type Query, UNKNOWN_LETTERS } from '../rank/query';
import { byProbability, type Ranked } from '../rank/ranking';
import { beginsName } from '../spelling';
import { type BeamBounds, BeamSearch, CHANCE, type Reading } from './beam-search';
import { trieOf } from './letter-trie';

/** The share of words that are typed with a slip, and of those that the writer asks about before they are finished. */
const MISSPELT = 0.05;
const UNFINISHED = 0.08;
/** Letters that are likelier than this as they stand are hardly misspelled, so a narrow search does for them. */
const PLAUSIBLE = 3e-5;
const NARROW = { width: 8, margin: 1e-3 };
const WIDE = { width: 120, margin: 1e-5 };
/** How many of a search's readings are followed up. */
const READINGS = 10;
/** With fewer letters, nearly any word is one slip away. */
const SHORTEST = { accent: 2, misspelt: 3 };
/** No word is so long. */
const LONGEST = 30;
/** Less likely corrections, relative to the words that fit as typed, are not worth a row, or even an empty one. */
const LEAST_ODDS = 0.005;
const LEAST_FOR_EMPTY_ROW = 2e-4;
/** The context makes a word at most this many times likelier than it is in general. */
const CONTEXT_BOOST = 300;
const PROPOSALS = 3;
const MOST = 5;

const searches = new WeakMap<Model, readonly [narrow: BeamSearch, wide: BeamSearch]>();

function searchIn(model: Model, sounds: Sounds, isPlausible: boolean): BeamSearch {
  let pair = searches.get(model);
  const searchOf = (bounds: BeamBounds) => new BeamSearch(trieOf(model), sounds, bounds);
  if (pair?.[0].sounds !== sounds) searches.set(model, (pair = [searchOf(NARROW), searchOf(WIDE)]));
  return pair[isPlausible ? 0 : 1];
}

const chanceOf = ({ chance, misspelt }: Reading) => (misspelt ? chance * MISSPELT : chance);

/** The models' words that the typed letters may be meant for, each with the chance of its being typed so. */
function* fromModels({ context, prefix, total }: Query, language: Language | undefined, floor: number) {
  const { mixture } = context;
  const accepts = (token: string) => isWord(token) && !token.startsWith(prefix);
  for (const { model } of mixture.components) {
    const search = searchIn(model, soundsOf(language), total > PLAUSIBLE);
    const isPossible = ({ node, misspelt }: Reading) =>
      accepts(node.start) && (!misspelt || prefix.length >= SHORTEST.misspelt);
    const starts = new Best<Reading>(READINGS, floor / CONTEXT_BOOST);
    for (const reading of search.readingsOf(prefix))
      if (isPossible(reading)) starts.offer(reading, chanceOf(reading) * reading.node.mass);
    for (const reading of starts.items) {
      const chance = chanceOf(reading) * (reading.misspelt ? UNFINISHED : 1);
      for (const token of mixture.propose(reading.node.start, PROPOSALS, accepts, floor / chance))
        yield [token, chance] as const;
    }
    const wholes = new Best<Reading>(READINGS, floor / CONTEXT_BOOST);
    for (const reading of search.readingsOf(prefix, true)) {
      const most = chanceOf(reading) * reading.node.mass;
      if (most > wholes.floor && isPossible(reading)) wholes.offer(reading, chanceOf(reading) * reading.node.ownMass);
    }
    for (const reading of wholes.items) yield [reading.node.start, chanceOf(reading)] as const;
  }
}

/** The same for the writer's own words, which are matched by one edit. */
function fromWriter({ context: { document, workspace }, prefix }: Query) {
  const chance = (token: string) => {
    const slip = slipOf(prefix, token);
    if (slip === 'accent') return CHANCE.accent;
    return slip && prefix.length > SHORTEST.misspelt ? MISSPELT * CHANCE.other.missing * UNFINISHED : 0;
  };
  const accepts = (token: string) => chance(token) > 0;
  return [
    ...document.commonest(prefix[0], PROPOSALS, accepts),
    ...workspace.commonest(prefix.slice(0, 2), PROPOSALS, accepts),
  ].map((token) => [token, chance(token)] as const);
}

/** Words that the typed letters would begin but for slips, each with its odds against the words that they do begin. */
export async function corrections(query: Query, language: Language | undefined): Promise<Ranked[]> {
  const { context, prefix, total, hypotheses, deadline } = query;
  if (prefix.length < SHORTEST.accent || prefix.length > LONGEST) return [];
  // A name that nobody knows is more often new than misspelled.
  const hasEmptyRows =
    hypotheses.length < MOST && !(beginsName(context, query.typed) && prefix.length <= UNKNOWN_LETTERS);
  // A long word has room for more slips, but the odds' chance of an unknown word stops falling with its letters.
  const least = hasEmptyRows ? LEAST_FOR_EMPTY_ROW / 10 ** Math.max(0, prefix.length - UNKNOWN_LETTERS) : LEAST_ODDS;
  const chances = new Map<string, number>();
  for (const [token, chance] of [...fromModels(query, language, total * least), ...fromWriter(query)])
    chances.set(token, Math.max(chance, chances.get(token) ?? 0));
  const best = (tokens: string[], count: number) =>
    tokens
      .map((token) => context.candidate(token))
      .map((candidate) => ({ candidate, probability: (candidate.mixed * chances.get(candidate.token)!) / total }))
      .filter(({ probability }) => probability >= least)
      .sort(byProbability)
      .slice(0, count);
  const shortlist = best([...chances.keys()], 2 * MOST).map(({ candidate }) => candidate.token);
  await context.score(shortlist, deadline);
  return best(shortlist, MOST);
}
