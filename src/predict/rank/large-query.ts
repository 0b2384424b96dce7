import type { Scores } from '../../neural/scorer';
import { isWord } from '../../text/tokens';
import type { Candidate } from '../context';
import type { Query } from './query';

/** What the large model adds to a query. */
export interface LargeAnswer {
  readonly scores: Scores;
  /** Its proposals that are not among the hypotheses. */
  readonly additions: readonly Candidate[];
}

/** Left to itself it also spells fragments, made-up names, and what it copies from code. No other layer knows those. */
const isKnown = ({ trained, document, workspace }: Candidate) =>
  trained.spelling !== undefined || document.counts[0] > 0 || workspace.counts[0] > 0;

/** The query with the large model's answer, if there is such a model and it is in time. `marks` may come as well. */
export async function withLargeAnswer(query: Query, marks: readonly string[] = []): Promise<Query> {
  const { context, typed, deadline, hypotheses } = query;
  if (!context.large || hypotheses.length === 0) return query;
  const { score, before, continuation } = context.large;
  const listed = hypotheses.map(({ candidate }) => candidate.token);
  const candidates = [...listed, ...marks];
  const scores = await score({ before, continuation, typed, candidates, proposes: true, deadline });
  if (!scores) return query;
  const added = [...scores.proposals, ...marks].filter((token) => !listed.includes(token));
  const known = added.filter((token) => !isWord(token) || isKnown(context.candidate(token)));
  await context.score(known, deadline);
  return { large: { scores, additions: known.map((token) => context.candidate(token)) }, ...query };
}
