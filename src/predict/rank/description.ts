import { describeHypothesis, describeQuery, sumsOf } from './features';
import { FeatureWriter } from './feature-writer';
import type { Query } from './query';

/** The features in their order, each as `group.name`. */
export interface FeatureNames {
  readonly shared: readonly string[];
  readonly row: readonly string[];
}

/** A query as the ranker sees it. There is a slot for each hypothesis, and a last one for "some other word". */
export interface Description {
  readonly names: FeatureNames;
  /** The features that all slots share. */
  readonly shared: Float32Array;
  /** A row of features for each hypothesis. */
  readonly rows: Float32Array;
  /** The log of each slot's share of the mixed probability. */
  readonly bases: Float32Array;
}

function namesOf(query: Query): FeatureNames {
  const [shared, row] = [new FeatureWriter(0, []), new FeatureWriter(0, [])];
  const sums = sumsOf(query);
  describeQuery(shared, query, sums);
  describeHypothesis(row, query, sums, query.hypotheses[0]);
  return { shared: shared.names!, row: row.names! };
}

/** They are the same for every query, so they are listed once. */
let names: FeatureNames | undefined;

/** The query has at least one hypothesis. */
export function describe(query: Query): Description {
  const { hypotheses, total } = query;
  names ??= namesOf(query);
  const sums = sumsOf(query);
  const shared = new FeatureWriter(names.shared.length);
  const rows = new FeatureWriter(names.row.length * hypotheses.length);
  describeQuery(shared, query, sums);
  const bases = new Float32Array(hypotheses.length + 1).fill(Math.log(query.rest / total));
  hypotheses.forEach((hypothesis, slot) => {
    describeHypothesis(rows, query, sums, hypothesis);
    bases[slot] = Math.log(hypothesis.base / total);
  });
  return { names, shared: shared.values, rows: rows.values, bases };
}
