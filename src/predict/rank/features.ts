// The ranker's features. Each is scaled to lie within a few units of zero, and is zero when absent. The weights are
// stored with the features' names, so give a feature a new name when you change what it means.
import { isWord, START, startsWithCapital } from '../../text/tokens';
import { COUNTED_LENGTH, type Evidence } from '../layers/evidence';
import type { LayerScores } from '../context';
import { beginsName } from '../spelling';
import type { FeatureWriter } from './feature-writer';
import type { Hypothesis, Query } from './query';

/** Counts are summed over the hypotheses for contexts shorter than this. */
const SUMMED = 3;

// The names of features that come once for each length of context. They are joined here, and not at every key.
const byLength = (name: string) => Array.from({ length: COUNTED_LENGTH + 1 }, (_, length) => `${name}${length}`);
const CONTEXT_COUNTS = byLength('contextCount');
const LISTED_COUNTS = byLength('listedCount');
const COUNTS = byLength('count');
const SHARES_OF_LISTED = byLength('shareOfListed');
const SHARES_OF_CONTEXT = byLength('shareOfContext');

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
    sums.recalled += candidate.similarity.weight;
    for (let length = 0; length < SUMMED; length++) {
      sums.document[length] += candidate.document.counts[length];
      sums.workspace[length] += candidate.workspace.counts[length];
    }
  }
  return sums;
}

/** What is the same for every hypothesis. */
export function describeQuery(out: FeatureWriter, query: Query, sums: Sums): void {
  const { context, prefix, typed, hypotheses, total } = query;
  const { mixture, history } = context;
  const ownLength = Math.max(0, ...mixture.components.map(({ own, levels }) => (own ? levels[0].length : 0)));
  out.group('base');
  out.add('ahead', flag(query.ahead));
  out.add('noPrefix', flag(prefix === ''));
  out.add('prefixLength', logCount(prefix.length) * 2);
  out.add('total', logProbability(total));
  out.add('restShare', logShare(query.rest, total));
  out.add('leaderShare', (hypotheses[0]?.base ?? 0) / total);
  out.add('noModel', flag(mixture.components.length === 0));
  out.group('shape');
  out.add('beginsName', flag(beginsName(context, typed)));
  out.add('secondCapital', flag(typed.length > 1 && startsWithCapital(typed[1])));
  out.add('invitesCapital', flag(context.invitesCapital));
  out.add('paragraphStart', flag(history.tokens.at(-1) === START));
  out.group('models');
  out.add('matchedLength', (mixture.components[0]?.levels[0].length ?? 0) / 2);
  out.add('leftover', logShare(mixture.leftover, 1));
  out.add('mass', logProbability(sums.trained));
  out.add('ownWeight', mixture.ownWeight * 2);
  out.add('ownMatchedLength', ownLength / 2);
  out.add('onlyOwnMatches', flag(ownLength > 0 && mixture.components[0].levels[0].length === 0));
  out.add('vocabularySize', Math.max(0, Math.log10(mixture.components[0]?.model.vocabulary.size ?? 1) - 3));
  out.add('novelty', logShare(context.novelty, 1) * 2 - 3);
  out.group('network');
  out.add('present', flag(query.networkUnknown !== undefined));
  out.add('unknownWord', logShare(query.networkUnknown ?? 0, 1));
  out.add('foresight', query.networkForesight);
  out.add('prefixMass', logProbability(query.networkMass));
  out.add('listedShare', sums.network && (2 * sums.network) / query.networkMass);
  out.group('recall');
  out.add('mass', logShare(sums.recalled, 3));
  out.group('document');
  describeLayer(out, context.document, sums.document);
  out.add('repetitiveness', repetitivenessOf(context.document));
  out.group('workspace');
  out.add('familiarity', 3 * context.workspace.familiarity);
  describeLayer(out, context.workspace, sums.workspace);
}

const repetitivenessOf = ({ concordance: { size, bigrams } }: Evidence) => (4 * (size - bigrams.size)) / (size + 50);

function describeLayer(out: FeatureWriter, { all, variety }: Evidence, sums: readonly number[]): void {
  out.add('size', logCount(all.counts[0]) / 2);
  for (let length = 1; length < COUNTED_LENGTH; length++) out.add(CONTEXT_COUNTS[length], logCount(all.counts[length]));
  out.add('variety', variety[1] / (all.counts[1] + 2));
  out.add('longestMatch', logCount(all.longest));
  for (let length = 0; length < SUMMED; length++) out.add(LISTED_COUNTS[length], logCount(sums[length]));
}

export function describeHypothesis(
  out: FeatureWriter,
  query: Query,
  sums: Sums,
  { candidate, agreement, base }: Hypothesis,
): void {
  const { context, prefix, total } = query;
  const { token, trained, network, document } = candidate;
  const uses = context.usesOf(candidate);
  out.group('base');
  out.add('bias', 1);
  out.add('logShare', logShare(base, total));
  out.add('share', (2 * base) / total);
  out.add('isPrefix', flag(token === prefix));
  out.add('isMark', flag(!isWord(token)));
  out.group('shape');
  out.add('length', logCount(token.length) * 2);
  out.add('lettersLeft', logCount(token.length - prefix.length) * 2);
  out.add('caseAgreement', logShare(agreement + 1e-3, 1) - 3);
  out.add('capitalShare', trained.capitalShare);
  out.add('afterElision', logProbability(candidate.afterElision?.mixed ?? 0));
  out.group('models');
  out.add('unknown', flag(trained.probability === 0));
  out.add('logShare', logShare(trained.probability, sums.trained));
  out.add('probability', logProbability(trained.probability));
  out.add('bigram', logProbability(trained.bigram));
  out.add('unigram', logProbability(trained.unigram));
  out.add('matchedLength', trained.matched / 2);
  out.add('ownMatchedLength', trained.ownMatched / 2);
  out.add('ownShare', trained.own > 0 ? trained.own / trained.probability : 0);
  out.group('network');
  out.add('known', flag(network !== undefined));
  out.add('logShare', logShare(network ?? 0, query.networkMass));
  out.add('probability', logProbability(network ?? 0));
  out.add('lift', network === undefined ? 0 : Math.log(network / (trained.unigram + 1e-9) + 1e-9) / 3);
  out.add('endingLift', (candidate.endingLift ?? 0) / 3);
  out.group('recall');
  const { closest, weight } = candidate.similarity;
  out.add('closest', 2 * closest);
  out.add('weight', logShare(weight, 3));
  out.add('share', (2 * weight) / (sums.recalled + 0.01));
  out.group('document');
  describeLayerScores(out, document, context.document, sums.document);
  out.add('sameStem', logCount(context.document.concordance.lexicon.stemCountOf(token) - document.counts[0]));
  out.group('recency');
  out.add('distance', uses.distance && 3.5 - logCount(uses.distance));
  out.add('justUsed', flag(uses.distance > 0 && uses.distance < 3));
  out.add('nearUses', logCount(uses.near) * 2);
  out.add('farUses', logCount(uses.far) * 2);
  out.add('farShare', (2 * uses.far * agreement) / (sums.near + 0.5));
  out.add('skipGrams', logCount(uses.skips) * 2);
  out.add('sharedNeighbours', logCount(uses.echo) * 3);
  out.group('workspace');
  describeLayerScores(out, candidate.workspace, context.workspace, sums.workspace);
}

function describeLayerScores(
  out: FeatureWriter,
  scores: LayerScores,
  { all }: Evidence,
  sums: readonly number[],
): void {
  const { counts } = scores;
  out.add('probability', logShare(scores.probability, 10));
  out.add('frequency', logShare(counts[0], all.counts[0] * 5));
  for (let length = 0; length < COUNTED_LENGTH; length++) out.add(COUNTS[length], logCount(counts[length]) * 2);
  for (let length = 0; length < SUMMED; length++)
    out.add(SHARES_OF_LISTED[length], (2 * counts[length]) / (sums[length] + 1));
  for (let length = 1; length <= COUNTED_LENGTH; length++)
    out.add(SHARES_OF_CONTEXT[length], (2 * counts[length]) / (all.counts[length] + 1));
  out.add('longestMatch', logCount(scores.longest) * 2);
}
