import type { Language } from '../../languages/packs';
import { varietyOf } from '../../languages/variety';
import { startsWithCapital } from '../../text/tokens';
import { takesCapital } from '../case';
import type { Candidate } from '../context';
import { beginsName, capitalized } from '../spelling';
import { describe } from './description';
import { candidatesOf, rankWithLarge } from './large-ranking';
import type { Query } from './query';
import type { SlotRanker } from './ranker';

export interface Ranked {
  readonly candidate: Candidate;
  readonly probability: number;
  /** The words on both sides call for another word. It may be listed, but is no ghost text. */
  readonly misfit?: boolean;
  /** It does not begin with the typed letters, which begin the writer's misspelling of it. */
  readonly corrects?: boolean;
}

/** The probability that is left to the words that are not in a ranking. */
export const unrankedShare = (ranked: readonly Ranked[]): number =>
  Math.max(0, 1 - ranked.reduce((sum, { probability }) => sum + probability, 0));

export const byProbability = (a: Ranked, b: Ranked) => b.probability - a.probability;

/** The hypotheses by the ranker's probabilities, best first. */
export function rank(query: Query, ranker: SlotRanker, largeRanker: SlotRanker): Ranked[] {
  if (query.hypotheses.length === 0) return [];
  const first = ranker.rank(describe(query));
  const probabilities = query.large ? rankWithLarge(query, first, largeRanker) : first;
  const ranked = candidatesOf(query).map((candidate, slot) => ({ candidate, probability: probabilities[slot] }));
  return inVariety(query, ranked).sort(byProbability);
}

/** The hypotheses in the trained models' plain backoff order. A capital inside a sentence puts the names among them first. */
export function rankByBackoff({ hypotheses, rest, typed, context }: Query): Ranked[] {
  const named = beginsName(context, typed);
  const weights = hypotheses.map(({ candidate, base }) => (named ? base : candidate.trained.probability));
  const total = weights.reduce((sum, weight) => sum + weight, rest);
  return hypotheses
    .map(({ candidate }, slot) => ({ candidate, probability: weights[slot] / total }))
    .sort(byProbability);
}

/** A name is spelled as its bearer spells it, and so is a word that the document already has in small letters. */
function keepsItsSpelling({ context, typed }: Query, candidate: Candidate, language: Language): boolean {
  const { id } = candidate.document;
  const spellings = id < 0 ? [] : [...context.document.concordance.lexicon.spellingsOf(id)];
  if (spellings.some(([spelling]) => !startsWithCapital(spelling))) return true;
  if (typed) return beginsName(context, typed) || (startsWithCapital(typed) && spellings.length > 0);
  // Names are mostly in pairs, as in `Pearl Harbor`.
  const previous = context.history.tokens.at(-1)!;
  return takesCapital(context, candidate, { written: capitalized(previous), language }) ?? false;
}

/** Gives each word's probability to the token that stands in for it, if one does. The result is in no order. */
export function reassigned(
  { context, prefix }: Query,
  ranked: Ranked[],
  standInFor: (candidate: Candidate) => string | undefined,
): Ranked[] {
  const standIns = ranked.map(({ candidate }) => standInFor(candidate));
  if (!standIns.some(Boolean)) return ranked;
  const merged = new Map<string, Ranked>();
  for (const [at, { candidate, probability: own, misfit }] of ranked.entries()) {
    const token = standIns[at] ?? candidate.token;
    const probability = own + (merged.get(token)?.probability ?? 0);
    const corrects = standIns[at] !== undefined && !token.startsWith(prefix);
    merged.set(token, { candidate: context.candidate(token), probability, misfit, corrects });
  }
  return [...merged.values()];
}

/** In a text that says `colour`, what speaks for `favorite` speaks for `favourite`. */
function inVariety(query: Query, ranked: Ranked[]): Ranked[] {
  const { context, prefix } = query;
  const { document, workspace } = context;
  const leaning = Math.sign(document.concordance.lexicon.variety || workspace.concordance.lexicon.variety);
  if (leaning === 0) return ranked;
  return reassigned(query, ranked, (candidate) => {
    const spelled = varietyOf(candidate.token);
    if (spelled?.variety !== -leaning || !spelled.twin.startsWith(prefix)) return undefined;
    const yields = !keepsItsSpelling(query, candidate, spelled.language) && context.candidate(spelled.twin).mixed > 0;
    return yields ? spelled.twin : undefined;
  });
}
