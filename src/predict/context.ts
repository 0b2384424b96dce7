import type { Score, ScoredText, Scores, Similarity, TokenScore } from '../neural/scorer';
import { elisionOf } from '../text/elision';
import { invitesCapital } from '../text/tokens';
import type { Concordance } from './layers/concordance';
import { Evidence, type Tally } from './layers/evidence';
import type { History } from './layers/history';
import { Recency, type Uses } from './layers/recency';
import type { BlendedModel } from './models/blend';
import { type NgramScores, NgramMixture } from './models/mixture';
import type { Topic } from './topic/topic';

/** The counting layers. */
export interface Layers {
  readonly members: readonly BlendedModel[];
  readonly weights: readonly number[];
  readonly document: Concordance;
  readonly workspace: Concordance;
  readonly topic?: Topic;
  /** See `noveltyOf`. */
  readonly novelty: number;
}

/** A scorer, and what it is told of a context. */
export interface Scoring {
  readonly score: Score;
  readonly before: ScoredText;
  readonly continuation: readonly string[];
}

/** What a live layer says of one token. */
export interface LayerScores extends Tally {
  /** The token's id in that layer, or -1. */
  readonly id: number;
  readonly probability: number;
}

/** The ways to write one word, each with the weight of what speaks for it. */
export type Votes = ReadonlyMap<string, number>;

/** What every layer says of one token, whatever has been typed of it. */
export interface Candidate {
  readonly token: string;
  readonly trained: NgramScores;
  /** The scorer's probability and similarity. */
  readonly network: number | undefined;
  readonly similarity: Similarity;
  /** What the scorer makes of the ending of a word that it does not know. */
  readonly endingLift: number | undefined;
  readonly document: LayerScores;
  readonly workspace: LayerScores;
  /** For `l'arbre`, the candidate `arbre`. */
  readonly afterElision: Candidate | undefined;
  /** The layers' probabilities under fixed weights: the ranker's base. */
  readonly mixed: number;
  uses?: Uses;
  votes?: Votes;
}

const NOT_SCORED: TokenScore = { probability: undefined };
const NOT_SIMILAR: Similarity = { closest: 0, weight: 0 };

/** The trained models' weight in the fixed mixture, and their weight when there are none. */
const TRAINED_WEIGHT = 0.7;
const UNTRAINED_WEIGHT = 1e-3;
/** A live layer's weight rises towards `most`, and has half of it at `half` tokens. */
const DOCUMENT_WEIGHT = { most: 0.2, half: 100 };
const WORKSPACE_WEIGHT = { most: 0.15, half: 5000 };
/** However few its notes, a workspace that has the last so many tokens weighs as one of this size. */
const MATCHING = { length: 3, size: 4000 };

const weightOf = (size: number, { most, half }: typeof DOCUMENT_WEIGHT) => (most * size) / (size + half);

/** One context as all layers see it. It lasts while a word is typed, so each candidate is looked up once. */
export class PredictionContext {
  readonly mixture: NgramMixture;
  readonly document: Evidence;
  readonly workspace: Evidence;
  readonly recency: Recency;
  readonly invitesCapital: boolean;
  /** Each layer's share of `Candidate.mixed`. */
  readonly shares: { trained: number; document: number; workspace: number };
  private readonly candidates = new Map<string, Candidate>();
  private readonly scored = new Map<string, TokenScore>();
  private readonly extensions = new Map<string, PredictionContext>();
  private readonly memos = new Map<unknown, unknown>();

  constructor(
    private readonly layers: Layers,
    readonly history: History,
    private scoring: Scoring | undefined,
    readonly large?: Scoring,
  ) {
    this.mixture = new NgramMixture(layers.members, layers.weights, history.tokens);
    this.document = new Evidence(layers.document, history.tokens);
    this.workspace = new Evidence(layers.workspace, history.tokens);
    this.recency = new Recency(layers.document.lexicon, history.ids);
    this.invitesCapital = invitesCapital(history.tokens.at(-1)!);
    const trained = layers.members.length > 0 ? TRAINED_WEIGHT : UNTRAINED_WEIGHT;
    const document = weightOf(layers.document.size, DOCUMENT_WEIGHT);
    const leastSize = this.workspace.all.longest >= MATCHING.length ? MATCHING.size : 0;
    const workspace = weightOf(Math.max(layers.workspace.size, leastSize), WORKSPACE_WEIGHT);
    const total = trained + document + workspace;
    this.shares = { trained: trained / total, document: document / total, workspace: workspace / total };
  }

  get topic(): Topic | undefined {
    return this.layers.topic;
  }

  get novelty(): number {
    return this.layers.novelty;
  }

  /** The context if this token came next. */
  after(token: string): PredictionContext {
    let extension = this.extensions.get(token);
    if (!extension) {
      const { tokens, ids } = this.history;
      const history = { tokens: tokens.concat(token), ids: ids.concat(this.layers.document.lexicon.idOf(token)) };
      const [scoring, large] = [this.scoring, this.large].map(
        (one) => one && { ...one, continuation: [...one.continuation, token] },
      );
      this.extensions.set(token, (extension = new PredictionContext(this.layers, history, scoring, large)));
    }
    return extension;
  }

  /**
   * Has the scorer score these tokens, and with `typed` propose more. A scorer that is late is left out for the rest of
   * the word, so that the candidates stay comparable and the suggestions steady.
   */
  async score(tokens: readonly string[], deadline: number, typed?: string): Promise<Scores | undefined> {
    const candidates = tokens.filter((token) => !this.scored.has(token));
    const proposes = typed !== undefined;
    if (!this.scoring || (candidates.length === 0 && !proposes)) return undefined;
    const { score, before, continuation } = this.scoring;
    const scores = await score({ before, continuation, typed: typed ?? '', candidates, proposes, deadline });
    if (!scores) {
      this.scoring = undefined;
      for (const known of [this.scored, this.candidates, this.extensions]) known.clear();
    }
    scores?.tokens.forEach((tokenScore, token) => {
      if (this.scored.has(token)) return;
      this.scored.set(token, tokenScore);
      this.candidates.delete(token);
    });
    return scores;
  }

  /** The scorer's part in it is missing until the token has been scored. */
  candidate(token: string): Candidate {
    let candidate = this.candidates.get(token);
    if (!candidate) this.candidates.set(token, (candidate = this.lookUp(token)));
    return candidate;
  }

  /**
   * Makes a value once for this context and key. In a WeakMap it would survive every minor garbage collection, and those
   * would then take longer than a key does.
   */
  memoized<Value>(key: unknown, make: () => Value): Value {
    if (!this.memos.has(key)) this.memos.set(key, make());
    return this.memos.get(key) as Value;
  }

  usesOf(candidate: Candidate): Uses {
    return (candidate.uses ??= this.recency.usesOf(candidate.document.id));
  }

  private lookUp(token: string): Candidate {
    const { shares } = this;
    const trained = this.mixture.scoresOf(token);
    const { probability: network, endingLift, similarity = NOT_SIMILAR } = this.scored.get(token) ?? NOT_SCORED;
    const document = layerScoresOf(this.document, token);
    const workspace = layerScoresOf(this.workspace, token);
    // The network learned the bundled model's corpus, so it shares that model's weight and leaves the writer's own alone.
    const bundled = trained.probability - trained.own;
    const learned = network === undefined ? bundled : (bundled + network * (1 - this.mixture.ownWeight)) / 2;
    // No corpus has every word after every article, so what speaks for `arbre` speaks a little for `l'arbre`.
    const elision = elisionOf(token);
    const afterElision = elision && elision !== token ? this.candidate(token.slice(elision.length)) : undefined;
    const mixed =
      (afterElision ? this.mixture.massOf(elision) * afterElision.mixed : 0) +
      shares.trained * (learned + trained.own) +
      shares.document * document.probability +
      shares.workspace * workspace.probability;
    return {
      token,
      trained,
      network,
      similarity,
      endingLift,
      document,
      workspace,
      afterElision,
      mixed,
      uses: undefined,
      votes: undefined,
    };
  }
}

function layerScoresOf(evidence: Evidence, token: string): LayerScores {
  const id = evidence.concordance.lexicon.idOf(token);
  const tally = evidence.tallyOf(id);
  return { id, counts: tally.counts, longest: tally.longest, probability: evidence.probabilityOf(tally) };
}
