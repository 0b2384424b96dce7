import { dialectOf } from '../../text/dialect';
import type { Candidate } from '../context';
import { beginsName } from '../spelling';
import { describe } from './description';
import type { Query } from './query';
import type { Ranker } from './ranker';

export interface Ranked {
  readonly candidate: Candidate;
  readonly probability: number;
}

const byProbability = (a: Ranked, b: Ranked) => b.probability - a.probability;

/** The hypotheses by the ranker's probabilities, best first. */
export function rank(query: Query, ranker: Ranker): Ranked[] {
  if (query.hypotheses.length === 0) return [];
  const probabilities = ranker.rank(describe(query));
  const ranked = query.hypotheses.map(({ candidate }, slot) => ({ candidate, probability: probabilities[slot] }));
  return inDialect(query, ranked).sort(byProbability);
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

/** In a text that says `colour`, what speaks for `favorite` speaks for `favourite`. */
function inDialect({ context, prefix }: Query, ranked: Ranked[]): Ranked[] {
  const { document, workspace } = context;
  const leaning = Math.sign(document.concordance.lexicon.dialect || workspace.concordance.lexicon.dialect);
  if (leaning === 0) return ranked;
  const probabilities = new Map<Candidate, number>();
  for (const { candidate, probability } of ranked) {
    const spelled = candidate.document.id < 0 ? dialectOf(candidate.token) : undefined;
    const foreign = spelled?.dialect === -leaning && spelled.twin.startsWith(prefix);
    const twin = foreign ? context.candidate(spelled.twin) : undefined;
    const heir = twin && twin.mixed > 0 ? twin : candidate;
    probabilities.set(heir, (probabilities.get(heir) ?? 0) + probability);
  }
  return [...probabilities].map(([candidate, probability]) => ({ candidate, probability }));
}
