import { TokenCache } from '../../ngram/token-cache';
import { fold, UNKNOWN } from '../../text/tokens';
import type { ScoredText, Scorer, ScoreRequest, Scores, Similarity, TokenScore } from '../scorer';
import type { Likeliest, Network, LstmState } from './network';

const PROPOSALS = 8;
/** The common tokens' usual share of the probability. */
const COMMON_SHARE = 0.87;
/** How sharply an earlier context's weight falls as it grows less similar to this one. */
const SHARPNESS = 8;
/** Only the commonest words come more often than this, and the network knows those well. */
const MOST_COMPARED = 8;
/** The tokens that are read again after a jump of the cursor, and how many states are kept. */
const WINDOW = 48;
const KEPT_STATES = 500;
/** The newest token's part in the running mean of foresight. */
const FORESIGHT_RATE = 0.04;

/** A state of the network, and the Euclidean length of its output. */
interface HiddenState {
  readonly state: LstmState;
  readonly length: number;
  readonly foresight: number;
}

/** What the network expects after one context. */
interface Distribution {
  readonly hidden: HiddenState;
  readonly common: Likeliest;
  /** The log of the sum that the network's raw probabilities have here. */
  readonly excess: number;
  /** The probability of a word that the network does not know, whatever its ending. */
  readonly unknown: number;
  /** By the token that is supposed to come next. */
  readonly next: Map<string, Distribution>;
}

export const lstmScorer = (network: Network): Scorer => ({
  open() {
    const reader = new LstmReader(network);
    return (request) => Promise.resolve(reader.score(request));
  },
});

/** Keeps the network's state after each token before the cursor of one document. */
class LstmReader {
  private readonly states = new TokenCache<HiddenState>(WINDOW, KEPT_STATES, (tokens, at, previous) =>
    this.step(previous, tokens[at]),
  );
  private current: { readonly before: ScoredText; readonly distribution: Distribution } | undefined;

  constructor(private readonly network: Network) {}

  score({ before, continuation, typed, candidates, proposes, deadline }: ScoreRequest): Scores | undefined {
    if (performance.now() > deadline) return undefined;
    const { network } = this;
    const { hidden, common, excess, unknown } = continuation.reduce(
      (at, token) => this.after(at, token),
      this.at(before),
    );
    const scoreOf = (token: string): TokenScore => {
      const id = network.idOf(token);
      return {
        probability: id < 0 ? undefined : Math.exp(network.score(hidden.state, id) - excess),
        endingLift: id < 0 ? network.liftOf(hidden.state, token) - excess : undefined,
        similarity: this.similarityOf(token, hidden),
      };
    };
    const likeliest = !proposes
      ? undefined
      : typed
        ? network.best(hidden.state, network.rangeOf(fold(typed)), PROPOSALS)
        : common;
    const proposals = likeliest?.ids.map((id) => network.tokenOf(id)) ?? [];
    const tokens = new Map<string, TokenScore>();
    for (const token of [...candidates, ...proposals]) {
      if (!tokens.has(token)) tokens.set(token, scoreOf(token));
    }
    return {
      tokens,
      proposals,
      mass: likeliest ? Math.exp(likeliest.total - excess) : 0,
      unknown,
      foresight: hidden.foresight,
    };
  }

  private at(before: ScoredText): Distribution {
    if (this.current?.before !== before) {
      const hidden = this.states.follow(before.tokens).values.at(-1)!;
      // A word that was looked ahead to has often been worked out already.
      const known = this.current?.distribution.next.get(before.tokens.at(-1)!);
      this.current = { before, distribution: known?.hidden === hidden ? known : this.distributionAt(hidden) };
    }
    return this.current.distribution;
  }

  private after({ hidden, next }: Distribution, token: string): Distribution {
    if (!next.has(token)) next.set(token, this.distributionAt(this.step(hidden, token)));
    return next.get(token)!;
  }

  private step(previous: HiddenState | undefined, token: string): HiddenState {
    const last = this.current?.distribution;
    const known = last?.hidden === previous ? last?.next.get(token) : undefined;
    if (known) return known.hidden;
    const { network } = this;
    const foresight = previous
      ? previous.foresight + FORESIGHT_RATE * (network.liftOf(previous.state, token) - previous.foresight)
      : 0;
    const state = network.step(previous?.state ?? network.blank(), token);
    return { state, length: Math.sqrt(dot(state.output, state.output)), foresight };
  }

  private distributionAt(hidden: HiddenState): Distribution {
    const { network } = this;
    const common = network.bestCommon(hidden.state, PROPOSALS);
    const excess = common.total - Math.log(COMMON_SHARE);
    const unknown = Math.exp(network.best(hidden.state, network.rangeOf(UNKNOWN), 1).total - excess);
    return { hidden, common, excess, unknown, next: new Map() };
  }

  /** A continuous cache (Grave, Joulin and Usunier, 2017). It serves words that the network does not know, too. */
  private similarityOf(token: string, now: HiddenState): Similarity {
    const { tokens, values } = this.states;
    let [closest, weight] = [0, 0];
    let at = tokens.lastIndexOf(token);
    for (let compared = 0; at > 0 && compared < MOST_COMPARED; compared++, at = tokens.lastIndexOf(token, at - 1)) {
      const then = values[at - 1];
      const cosine = dot(now.state.output, then.state.output) / (now.length * then.length);
      closest = Math.max(closest, cosine);
      weight += Math.exp(SHARPNESS * (cosine - 1));
    }
    return { closest, weight };
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}
