// What the second ranker sees. It takes the first one's probabilities and none of its features, so it outlasts a refit.
import { isWord, startsWithCapital } from '../../text/tokens';
import type { Candidate } from '../context';
import type { Description, FeatureNames } from './description';
import { FeatureWriter } from './feature-writer';
import type { LargeAnswer } from './large-query';
import type { Query } from './query';

/** A word, and its probability among those with the typed letters by the first ranker and by the large model. */
interface Slot {
  readonly candidate: Candidate;
  readonly ranked: number;
  /** The first ranker did not see it, and `ranked` is its part of what that left to other words. */
  readonly added: boolean;
  readonly large: number;
  readonly opening: number;
  readonly checked: number;
}

/** The large model's part in the mixture that the ranker corrects. */
const LARGE_WEIGHT = 0.6;
/** Smaller probabilities are not told apart. */
const FLOOR = 1e-5;
const TINY = 1e-9;

/** From -1 at the floor to 1 at certainty. */
const scaled = (probability: number) => 1 - (2 * Math.log(probability + FLOOR)) / Math.log(FLOOR);
const damped = (count: number) => Math.log1p(count) / 3;
const mixed = (ranked: number, large: number) => Math.log((1 - LARGE_WEIGHT) * ranked + LARGE_WEIGHT * large + FLOOR);

function slotsOf({ hypotheses, rest }: Query, { scores, additions }: LargeAnswer, first: readonly number[]): Slot[] {
  const share = (probability = 0) => probability && Math.min(1, probability / scores.mass);
  return [...hypotheses.map(({ candidate }) => candidate), ...additions].map((candidate, at) => {
    const { probability, opening, checked = 0 } = scores.tokens.get(candidate.token)!;
    const added = at >= hypotheses.length;
    const ranked = added ? first.at(-1)! * Math.min(1, candidate.mixed / rest) : first[at];
    return {
      candidate,
      ranked,
      added,
      large: share(probability),
      opening: share(opening),
      checked,
    };
  });
}

function summaryOf(slots: readonly Slot[], rankedRest: number) {
  const best = (key: 'ranked' | 'large') => slots.reduce((a, b) => (b[key] > a[key] ? b : a));
  const largeRest = Math.max(0, 1 - slots.reduce((sum, { large }) => sum + large, 0));
  return {
    byRanker: best('ranked'),
    byLarge: best('large'),
    rankedRest,
    largeRest,
  };
}
type Summary = ReturnType<typeof summaryOf>;

function describeQuery(out: FeatureWriter, { context, typed, ahead, large }: Query, summary: Summary): void {
  out.group('shape');
  out.add('ahead', Number(ahead));
  out.add('nothingTyped', Number(typed === ''));
  out.add('letters', damped(typed.length));
  out.add('capital', Number(startsWithCapital(typed)));
  out.add('invitesCapital', Number(context.invitesCapital));
  out.group('base');
  out.add('best', summary.byRanker.ranked);
  out.add('rest', scaled(summary.rankedRest));
  out.group('network');
  out.add('best', summary.byLarge.large);
  out.add('rest', scaled(summary.largeRest));
  out.add('mass', scaled(large!.scores.mass));
  out.add('agrees', Number(summary.byLarge === summary.byRanker));
  out.group('document');
  out.add('size', damped(context.history.tokens.length) / 2);
  out.group('workspace');
  out.add('size', damped(context.workspace.concordance.size) / 4);
  out.add('familiarity', context.workspace.familiarity);
}

function describeSlot(out: FeatureWriter, { context, prefix, total }: Query, summary: Summary, slot: Slot): void {
  const { candidate, ranked, large } = slot;
  out.group('shape');
  out.add('listed', 1);
  out.add('mark', Number(!isWord(candidate.token)));
  out.add('finished', Number(candidate.token === prefix));
  out.add('lettersLeft', damped(Math.max(0, candidate.token.length - prefix.length)));
  out.group('base');
  out.add('added', Number(slot.added));
  out.add('log', scaled(ranked));
  out.add('probability', ranked);
  out.add('best', Number(slot === summary.byRanker));
  out.group('network');
  out.add('log', scaled(large));
  out.add('probability', large);
  out.add('best', Number(slot === summary.byLarge));
  out.add('opening', scaled(slot.opening));
  out.add('openingOnly', Math.max(0, scaled(slot.opening) - scaled(large)));
  out.add('checked', slot.checked);
  out.group('models');
  out.add('unigram', scaled(candidate.trained.unigram));
  // What the first ranker adds to the bundled models comes from the writer's text, so it is news to the large model.
  const bundled = (candidate.trained.probability + (candidate.network ?? candidate.trained.probability)) / 2;
  out.add('share', scaled(Math.min(1, bundled / total)));
  out.add('outweighed', Math.min(1, Math.log((candidate.mixed + TINY) / (bundled + TINY)) / 6));
  out.group('recency');
  out.add('near', damped(context.usesOf(candidate).near));
  for (const layer of ['document', 'workspace'] as const) {
    const { counts, longest, probability } = candidate[layer];
    out.group(layer);
    out.add('share', Math.min(1, (context.shares[layer] * probability) / total));
    out.add('uses', damped(counts[0]));
    out.add('afterOne', damped(counts[1]));
    out.add('afterTwo', damped(counts[2]));
    out.add('longestMatch', damped(longest));
  }
}

let names: FeatureNames | undefined;

/** The slots are the hypotheses, the large model's additions and "some other word". `first` is the first ranker's answer. */
export function describeWithLarge(query: Query, first: readonly number[]): Description {
  const slots = slotsOf(query, query.large!, first);
  const summary = summaryOf(slots, first.at(-1)!);
  const write = (shared: FeatureWriter, rows: FeatureWriter, listed: readonly Slot[]) => {
    describeQuery(shared, query, summary);
    for (const slot of listed) describeSlot(rows, query, summary, slot);
    return { shared, rows };
  };
  if (!names) {
    const { shared, rows } = write(new FeatureWriter(0, []), new FeatureWriter(0, []), slots.slice(0, 1));
    names = { shared: shared.names!, row: rows.names! };
  }
  const sizes = [names.shared.length, names.row.length * slots.length];
  const { shared, rows } = write(new FeatureWriter(sizes[0]), new FeatureWriter(sizes[1]), slots);
  const bases = [
    ...slots.map(({ ranked, large }) => mixed(ranked, large)),
    mixed(summary.rankedRest, summary.largeRest),
  ];
  return {
    names,
    shared: shared.values,
    rows: rows.values,
    bases: Float32Array.from(bases),
  };
}
