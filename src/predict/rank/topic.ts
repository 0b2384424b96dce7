// The ranker knows nothing of code, so a word of the topic has its probability raised afterwards, in two ways: it is
// likelier wherever it fits anyway, and it may be copied into any place at all. Each is a log-linear function of its cues.
import { START } from '../../text/tokens';
import { type Cues, strengthOf, type Topic } from '../topic/topic';
import { type Hypothesis, hypothesisOf, type Query, TOPIC_PROPOSALS } from './query';
import { byProbability, type Ranked, unrankedShare } from './ranking';
import WEIGHTS from './topic-weights.json';

const NO_CUES: Cues = { near: 0, far: 0, subject: 0 };

type TopicFeatures = Record<keyof typeof WEIGHTS.comment, number>;

export interface TopicHypothesis extends Ranked {
  /** Missing for a word that the topic has in no form. */
  readonly features?: TopicFeatures;
  /** Its probability if it is copied, before the features' say. */
  readonly copied: number;
}

const log = Math.log1p;

function featuresOf({ context, prefix }: Query, { candidate }: Hypothesis, topic: Topic): TopicFeatures {
  const word = topic.wordOf(candidate.token);
  const { near, far, subject } = word ?? NO_CUES;
  const stem = topic.stemOf(candidate.token) ?? NO_CUES;
  const previous = context.history.tokens.at(-1)!;
  const opens = Number(previous === START);
  const isWhole = Number(!!word?.spellings.size);
  return {
    bias: 1,
    present: Number(!!word),
    near: log(3 * near),
    far: log(far),
    subject: log(2 * subject),
    stemNear: log(3 * (stem.near - near)),
    stemFar: log(stem.far - far),
    stemSubject: log(2 * (stem.subject - subject)),
    isWhole,
    joined: Number(!!word?.joined),
    opens,
    opensWithSubject: opens * isWhole * log(2 * subject),
    followsTopic: log(3 * strengthOf(topic.wordOf(previous) ?? NO_CUES)),
    followsInName: log(10 * topic.strengthAfter(previous, candidate.token)),
    followsInNameLater: log(10 * topic.strengthAfter(context.history.tokens.at(-2) ?? START, candidate.token)),
    rarity: Math.min(3, -Math.log10(candidate.trained.unigram + 1e-9) / 2 - 1),
    used: log(candidate.document.counts[0]) / 2,
    justUsed: log(2 * context.usesOf(candidate).near),
    topicSize: log(topic.total) / 4,
    noPrefix: Number(prefix === ''),
  };
}

/** The ranked words, and the topic's strongest with their parts of what the ranker left to all others. */
export function topicHypotheses(query: Query, ranked: readonly Ranked[], topic: Topic): TopicHypothesis[] {
  const { context, prefix, typed, rest, total } = query;
  const strongest = topic.propose(prefix, TOPIC_PROPOSALS);
  // Above `parse` stands "Parses".
  const inflected = strongest.map((token) => `${token}s`).filter((token) => context.candidate(token).mixed > 0);
  const proposed = new Set([...strongest, ...inflected]);
  for (const { candidate } of [...ranked, ...query.hypotheses]) proposed.delete(candidate.token);
  const others = [...proposed].map((token) => hypothesisOf(context, token, typed));
  const perBase = unrankedShare(ranked) / others.reduce((sum, { base }) => sum + base, rest);
  const all = [...ranked, ...others.map(({ candidate, base }) => ({ candidate, probability: perBase * base }))];
  return all.map((one) => {
    const { token } = one.candidate;
    if (!topic.stemOf(token)) return { copied: 0, ...one };
    const hypothesis = hypothesisOf(context, token, typed);
    const share = strengthOf(topic.wordOf(token) ?? NO_CUES) / topic.total;
    const copied = (Math.sqrt(share) * (hypothesis.agreement + 0.01)) / total;
    return { copied, features: featuresOf(query, hypothesis, topic), ...one };
  });
}

/** The ranking once the code that the text is about is known too. */
export function withTopic(query: Query, ranked: Ranked[]): Ranked[] {
  const { topic } = query.context;
  // The weights were fitted where a word is known to come next.
  if (!topic || query.ahead) return ranked;
  const weights = Object.entries(WEIGHTS[topic.kind]) as [keyof TopicFeatures, number[]][];
  const factor = (features: TopicFeatures, way: 0 | 1) =>
    Math.exp(weights.reduce((sum, [name, pair]) => sum + pair[way] * features[name], 0));
  const all = topicHypotheses(query, ranked, topic);
  const weighed = all.map(({ features, copied, ...one }) =>
    features ? { ...one, probability: one.probability * factor(features, 0) + copied * factor(features, 1) } : one,
  );
  const total = weighed.reduce((sum, { probability }) => sum + probability, unrankedShare(all));
  return weighed.map((one) => ({ ...one, probability: one.probability / total })).sort(byProbability);
}
