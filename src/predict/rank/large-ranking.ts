import weights from '../../../models/large-ranker.json';
import type { Candidate } from '../context';
import { describeWithLarge } from './large-features';
import type { Query } from './query';
import { Ranker, type SlotRanker } from './ranker';

export const fittedLargeRanker = (): SlotRanker =>
  new Ranker(weights, { file: 'models/large-ranker.json', script: 'large-ranker' });

export const candidatesOf = ({ hypotheses, large }: Query): Candidate[] => [
  ...hypotheses.map(({ candidate }) => candidate),
  ...(large?.additions ?? []),
];

/** The probability of each of `candidatesOf`, from the first ranker's and the large model's answer. */
export function rankWithLarge(query: Query, first: readonly number[], ranker: SlotRanker): number[] {
  const second = ranker.rank(describeWithLarge(query, first));
  // The large model knows nothing of the writer's own models, which keep the say that they have earned.
  const { ownWeight } = query.context.mixture;
  return second.map((probability, at) => {
    return (1 - ownWeight) * probability + ownWeight * (at < query.hypotheses.length ? first[at] : 0);
  });
}
