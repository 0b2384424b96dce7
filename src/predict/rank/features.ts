import { isWord, START } from '../../text/tokens';
import type { Evidence } from '../layers/evidence';
import type { LayerScores } from '../context';
import { beginsName, startsWithCapital } from '../spelling';
import type { Hypothesis, Query } from './query';

/** Features come in groups, so that the worth of each can be measured by leaving it out. */
export const GROUPS = ['base', 'shape', 'models', 'network', 'recall', 'document', 'recency', 'workspace'] as const;
export type Group = (typeof GROUPS)[number];

/** Takes the features one after another. Each is scaled to lie within a few units of zero, and is zero when absent. */
export interface Sheet {
  group(name: Group): void;
  add(value: number): void;
}

const flag = Number;
const logCount = (count: number) => (count > 0 ? Math.log(1 + count) / 2 : 0);
/** Rises from zero at a probability of about one in a billion. */
const logProbability = (probability: number) => (probability > 1e-9 ? 4 + Math.log(probability) / 5 : 0);
/** For a share of something: rises from zero at about one in 20,000. */
const logShare = (part: number, whole: number) => (part > 0 ? Math.max(0, 3 + Math.log(part / whole) / 3.3) : 0);

/** The hypotheses' sums, against which each one's share of a layer's evidence is measured. */
export interface Sums {
  trained: number;
  network: number;
  near: number;
  recalled: number;
  readonly document: number[];
  readonly workspace: number[];
}

export function sumsOf({ hypotheses, context }: Query): Sums {
  const sums = { trained: 0, network: 0, near: 0, recalled: 0, document: [0, 0, 0], workspace: [0, 0, 0] };
  for (const { candidate, agreement } of hypotheses) {
    sums.trained += candidate.trained.probability;
    sums.network += candidate.network ?? 0;
    sums.near += context.usesOf(candidate).far * agreement;
    sums.recalled += context.recallOf(candidate).weight;
    for (let length = 0; length < 3; length++) {
      sums.document[length] += candidate.document.counts[length];
      sums.workspace[length] += candidate.workspace.counts[length];
    }
  }
  return sums;
}

/** What is the same for every hypothesis. */
export function describeQuery(sheet: Sheet, query: Query, sums: Sums): void {
  const { context, prefix, typed, hypotheses, total } = query;
  const { mixture, history } = context;
  const ownLength = Math.max(0, ...mixture.components.map(({ own, levels }) => (own ? levels[0].length : 0)));
  sheet.group('base');
  sheet.add(flag(query.ahead));
  sheet.add(flag(prefix === ''));
  sheet.add(logCount(prefix.length) * 2);
  sheet.add(logProbability(total));
  sheet.add(logShare(query.rest, total));
  sheet.add((hypotheses[0]?.base ?? 0) / total);
  sheet.add(flag(mixture.components.length === 0));
  sheet.group('shape');
  sheet.add(flag(beginsName(context, typed)));
  sheet.add(flag(typed.length > 1 && startsWithCapital(typed[1])));
  sheet.add(flag(context.invitesCapital));
  sheet.add(flag(history.tokens.at(-1) === START));
  sheet.group('models');
  sheet.add((mixture.components[0]?.levels[0].length ?? 0) / 2);
  sheet.add(logShare(mixture.leftover, 1));
  sheet.add(logProbability(sums.trained));
  sheet.add(mixture.ownWeight * 2);
  sheet.add(ownLength / 2);
  sheet.add(flag(ownLength > 0 && mixture.components[0].levels[0].length === 0));
  sheet.add(Math.max(0, Math.log10(mixture.components[0]?.model.vocabulary.size ?? 1) - 3));
  sheet.group('network');
  sheet.add(flag(context.intuition !== undefined));
  sheet.add(logShare(context.surprise ?? 0, 1));
  sheet.add(logProbability(query.networkMass));
  sheet.add(sums.network && (2 * sums.network) / query.networkMass);
  sheet.group('recall');
  sheet.add(logShare(sums.recalled, 3));
  sheet.group('document');
  describeLayer(sheet, context.document, sums.document);
  sheet.add(repetitivenessOf(context.document));
  sheet.group('workspace');
  sheet.add(3 * context.workspace.familiarity);
  describeLayer(sheet, context.workspace, sums.workspace);
}

const repetitivenessOf = ({ concordance: { size, bigrams } }: Evidence) => (4 * (size - bigrams.size)) / (size + 50);

function describeLayer(sheet: Sheet, { all, variety }: Evidence, sums: readonly number[]): void {
  sheet.add(logCount(all.counts[0]) / 2);
  for (let length = 1; length <= 3; length++) sheet.add(logCount(all.counts[length]));
  sheet.add(variety[1] / (all.counts[1] + 2));
  sheet.add(logCount(all.longest));
  for (const sum of sums) sheet.add(logCount(sum));
}

export function describeHypothesis(
  sheet: Sheet,
  query: Query,
  sums: Sums,
  { candidate, agreement, base }: Hypothesis,
): void {
  const { context, prefix, total } = query;
  const { token, trained, network, document } = candidate;
  const uses = context.usesOf(candidate);
  sheet.group('base');
  sheet.add(1);
  sheet.add(logShare(base, total));
  sheet.add((2 * base) / total);
  sheet.add(flag(token === prefix));
  sheet.add(flag(!isWord(token)));
  sheet.group('shape');
  sheet.add(logCount(token.length) * 2);
  sheet.add(logCount(token.length - prefix.length) * 2);
  sheet.add(logShare(agreement + 1e-3, 1) - 3);
  sheet.add(trained.capitalShare);
  sheet.group('models');
  sheet.add(flag(trained.probability === 0));
  sheet.add(logShare(trained.probability, sums.trained));
  sheet.add(logProbability(trained.probability));
  sheet.add(logProbability(trained.bigram));
  sheet.add(logProbability(trained.unigram));
  sheet.add(trained.matched / 2);
  sheet.add(trained.ownMatched / 2);
  sheet.add(trained.own > 0 ? trained.own / trained.probability : 0);
  sheet.group('network');
  sheet.add(flag(network !== undefined));
  sheet.add(logShare(network ?? 0, query.networkMass));
  sheet.add(logProbability(network ?? 0));
  sheet.add(network === undefined ? 0 : Math.log(network / (trained.unigram + 1e-9) + 1e-9) / 3);
  sheet.group('recall');
  const { closest, weight } = context.recallOf(candidate);
  sheet.add(2 * closest);
  sheet.add(logShare(weight, 3));
  sheet.add((2 * weight) / (sums.recalled + 0.01));
  sheet.group('document');
  describeLayerScores(sheet, document, context.document, sums.document);
  sheet.add(logCount(context.document.concordance.lexicon.stemCountOf(token) - document.counts[0]));
  sheet.group('recency');
  sheet.add(uses.distance && 3.5 - logCount(uses.distance));
  sheet.add(flag(uses.distance > 0 && uses.distance < 3));
  sheet.add(logCount(uses.near) * 2);
  sheet.add(logCount(uses.far) * 2);
  sheet.add((2 * uses.far * agreement) / (sums.near + 0.5));
  sheet.add(logCount(uses.skips) * 2);
  sheet.add(logCount(uses.echo) * 3);
  sheet.group('workspace');
  describeLayerScores(sheet, candidate.workspace, context.workspace, sums.workspace);
}

function describeLayerScores(sheet: Sheet, scores: LayerScores, { all }: Evidence, sums: readonly number[]): void {
  const { counts } = scores;
  sheet.add(logShare(scores.probability, 10));
  sheet.add(logShare(counts[0], all.counts[0] * 5));
  for (let length = 0; length <= 3; length++) sheet.add(logCount(counts[length]) * 2);
  for (let length = 0; length < 3; length++) sheet.add((2 * counts[length]) / (sums[length] + 1));
  for (let length = 1; length <= 4; length++) sheet.add((2 * counts[length]) / (all.counts[length] + 1));
  sheet.add(logCount(scores.longest) * 2);
}
