import { invitesCapital, UNKNOWN } from '../text/tokens';
import type { Concordance } from './layers/concordance';
import { Evidence, type Tally } from './layers/evidence';
import type { History } from './layers/history';
import { Recency, type Uses } from './layers/recency';
import type { BlendedModel } from './models/blend';
import { type NgramScores, NgramMixture } from './models/mixture';
import type { Intuition, Recall } from './models/intuition';
import { spellingVotes, type Votes } from './spelling';

/** Everything that has a say, apart from the network. */
export interface Layers {
  readonly members: readonly BlendedModel[];
  readonly weights: readonly number[];
  readonly document: Concordance;
  readonly workspace: Concordance;
}

/** What a live layer says of one token. */
export interface LayerScores extends Tally {
  /** The token's id in that layer, or -1. */
  readonly id: number;
  readonly probability: number;
}

/** What every layer says of one token, whatever has been typed of it. */
export interface Candidate {
  readonly token: string;
  readonly trained: NgramScores;
  readonly network: number | undefined;
  readonly document: LayerScores;
  readonly workspace: LayerScores;
  /** The layers' probabilities under fixed weights: the ranker's base. */
  readonly mixed: number;
  uses?: Uses;
  recall?: Recall;
  votes?: Votes;
}

/** One context as all layers see it. It lasts while a word is typed, so each candidate is looked up once. */
export class PredictionContext {
  readonly mixture: NgramMixture;
  readonly document: Evidence;
  readonly workspace: Evidence;
  readonly recency: Recency;
  readonly invitesCapital: boolean;
  /** The network's probability of a word that it does not know. */
  readonly surprise: number | undefined;
  /** Each layer's share of `Candidate.mixed`. */
  readonly shares: { trained: number; document: number; workspace: number };
  private readonly candidates = new Map<string, Candidate>();
  private readonly extensions = new Map<string, PredictionContext>();

  constructor(
    private readonly layers: Layers,
    readonly history: History,
    readonly intuition: Intuition | undefined,
  ) {
    this.mixture = new NgramMixture(layers.members, layers.weights, history.tokens);
    this.document = new Evidence(layers.document, history.tokens);
    this.workspace = new Evidence(layers.workspace, history.tokens);
    this.recency = new Recency(layers.document.lexicon, history.ids);
    this.invitesCapital = invitesCapital(history.tokens.at(-1)!);
    this.surprise = intuition?.probabilityOf(UNKNOWN);
    const trained = layers.members.length > 0 ? 0.7 : 1e-3;
    const document = (0.2 * layers.document.size) / (layers.document.size + 100);
    const workspace = (0.15 * layers.workspace.size) / (layers.workspace.size + 5000);
    const total = trained + document + workspace;
    this.shares = { trained: trained / total, document: document / total, workspace: workspace / total };
  }

  /** The context if this token came next. */
  after(token: string): PredictionContext {
    let extension = this.extensions.get(token);
    if (!extension) {
      const { tokens, ids } = this.history;
      const history = { tokens: [...tokens, token], ids: [...ids, this.layers.document.lexicon.idOf(token)] };
      this.extensions.set(
        token,
        (extension = new PredictionContext(this.layers, history, this.intuition?.after(token))),
      );
    }
    return extension;
  }

  candidate(token: string): Candidate {
    let candidate = this.candidates.get(token);
    if (!candidate) this.candidates.set(token, (candidate = this.lookUp(token)));
    return candidate;
  }

  usesOf(candidate: Candidate): Uses {
    return (candidate.uses ??= this.recency.usesOf(candidate.document.id));
  }

  recallOf(candidate: Candidate): Recall {
    const recalled = () => (this.usesOf(candidate).distance > 0 ? this.intuition?.recall(candidate.token) : undefined);
    return (candidate.recall ??= recalled() ?? { closest: 0, weight: 0 });
  }

  votesOn(candidate: Candidate): Votes {
    return (candidate.votes ??= spellingVotes(candidate, this));
  }

  private lookUp(token: string): Candidate {
    const { shares } = this;
    const trained = this.mixture.scoresOf(token);
    const network = this.intuition?.probabilityOf(token);
    const document = layerScoresOf(this.document, token);
    const workspace = layerScoresOf(this.workspace, token);
    // The network learned the bundled model's corpus, so it shares that model's weight and leaves the writer's own alone.
    const bundled = trained.probability - trained.own;
    const learned = network === undefined ? bundled : (bundled + network * (1 - this.mixture.ownWeight)) / 2;
    const mixed =
      shares.trained * (learned + trained.own) +
      shares.document * document.probability +
      shares.workspace * workspace.probability;
    return {
      token,
      trained,
      network,
      document,
      workspace,
      mixed,
      uses: undefined,
      recall: undefined,
      votes: undefined,
    };
  }
}

function layerScoresOf(evidence: Evidence, token: string): LayerScores {
  const id = evidence.concordance.lexicon.idOf(token);
  const tally = evidence.tallyOf(id);
  return { id, counts: tally.counts, longest: tally.longest, probability: evidence.probabilityOf(tally) };
}
