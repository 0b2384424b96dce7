import type { Likeliest, Network, State } from '../../neural/lstm/network';
import type { TokenCache } from '../../ngram/token-cache';

const PROPOSALS = 8;
/** The common tokens' usual share of the probability. */
const COMMON_SHARE = 0.87;
/** How sharply a moment's weight falls as it grows less like this one. */
const SHARPNESS = 8;
/** Only the commonest words come more often than this, and the network knows those well. */
const MOST_RECALLED = 8;

/** A state of the network, and the Euclidean length of its output. */
export interface HiddenState {
  readonly state: State;
  readonly length: number;
}

/** How like this moment those were at which a token came before, in the network's eyes. */
export interface Recall {
  /** The highest cosine. */
  readonly closest: number;
  readonly weight: number;
}

/** The network's prediction after one context. */
export class Intuition {
  private readonly state: State;
  private readonly common: Likeliest;
  /** The log of the sum that the network's raw probabilities have here. */
  private readonly excess: number;

  /** `cache` holds the moment after each token before the cursor. */
  constructor(
    private readonly network: Network,
    private readonly cache: TokenCache<HiddenState>,
    private readonly now = cache.values.at(-1)!,
  ) {
    this.state = now.state;
    this.common = network.bestCommon(this.state, PROPOSALS);
    this.excess = this.common.total - Math.log(COMMON_SHARE);
  }

  after(token: string): Intuition {
    return new Intuition(this.network, this.cache, hiddenStateOf(this.network.step(this.state, token)));
  }

  /** Undefined for a token that the network does not know. */
  probabilityOf(token: string): number | undefined {
    const id = this.network.idOf(token);
    return id < 0 ? undefined : Math.exp(this.network.score(this.state, id) - this.excess);
  }

  /** The likeliest tokens with a prefix, and the probability of all that have it. */
  propose(prefix: string): { tokens: string[]; mass: number } {
    const { network } = this;
    const { ids, total } = prefix ? network.best(this.state, network.rangeOf(prefix), PROPOSALS) : this.common;
    return { tokens: ids.map((id) => network.tokenOf(id)), mass: Math.exp(total - this.excess) };
  }

  /** A continuous cache (Grave, Joulin and Usunier, 2017). It serves words that the network does not know, too. */
  recall(token: string): Recall {
    const { tokens, values } = this.cache;
    let [closest, weight] = [0, 0];
    let at = tokens.lastIndexOf(token);
    for (let recalled = 0; at > 0 && recalled < MOST_RECALLED; recalled++, at = tokens.lastIndexOf(token, at - 1)) {
      const then = values[at - 1];
      const cosine = dot(this.state.output, then.state.output) / (this.now.length * then.length);
      closest = Math.max(closest, cosine);
      weight += Math.exp(SHARPNESS * (cosine - 1));
    }
    return { closest, weight };
  }
}

export function hiddenStateOf(state: State): HiddenState {
  return { state, length: Math.sqrt(dot(state.output, state.output)) };
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}
