import { describeHypothesis, describeQuery, type Group, type Sheet, sumsOf } from './features';
import type { Query } from './query';

/** A query as the ranker sees it. There is a slot for each hypothesis, and a last one for "some other word". */
export interface Description {
  /** The features that all slots share. */
  readonly shared: Float32Array;
  /** A row of features for each hypothesis. */
  readonly rows: Float32Array;
  /** The log of each slot's share of the mixed probability. */
  readonly bases: Float32Array;
}

class ArraySheet implements Sheet {
  private values = new Float32Array(4096);
  private size = 0;
  group(): void {}

  add(value: number): void {
    this.values[this.size++] = value;
  }

  /** Returns what was added, and starts again. */
  take(): Float32Array {
    const taken = this.values.slice(0, this.size);
    this.size = 0;
    return taken;
  }

  reserve(size: number): void {
    if (size > this.values.length) this.values = new Float32Array(size);
  }
}

const sheet = new ArraySheet();
/** More than a row has. */
const ROW_ROOM = 128;

/** The query has at least one hypothesis. */
export function describe(query: Query): Description {
  const { hypotheses, total } = query;
  const sums = sumsOf(query);
  sheet.reserve(ROW_ROOM * hypotheses.length);
  describeQuery(sheet, query, sums);
  const shared = sheet.take();
  const bases = new Float32Array(hypotheses.length + 1).fill(Math.log(query.rest / total));
  hypotheses.forEach((hypothesis, slot) => {
    describeHypothesis(sheet, query, sums, hypothesis);
    bases[slot] = Math.log(hypothesis.base / total);
  });
  return { shared, rows: sheet.take(), bases };
}

/** The group of each shared feature, and of each feature in a row. */
export interface FeatureGroups {
  readonly shared: readonly Group[];
  readonly row: readonly Group[];
}

/** The groups are the same for any query that has a hypothesis. */
export function groupsOf(query: Query): FeatureGroups {
  const list = (fill: (sheet: Sheet) => void) => {
    const groups: Group[] = [];
    let current: Group;
    fill({ group: (name) => (current = name), add: () => groups.push(current) });
    return groups;
  };
  const sums = sumsOf(query);
  return {
    shared: list((names) => describeQuery(names, query, sums)),
    row: list((names) => describeHypothesis(names, query, sums, query.hypotheses[0])),
  };
}
