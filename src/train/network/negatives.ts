import type { Random } from '../random';

/** Rare tokens are drawn more often than they occur, since each is likely somewhere. */
const FLATTENING = 0.6;

/** Draws sets of distinct tokens to stand for the whole vocabulary. The commonest are in every set. */
export class Negatives {
  /** The probability that each token is in a set. */
  readonly chances: Float64Array;
  /** Tokens by falling frequency, and the running sum of their chances. */
  private readonly order: number[];
  private readonly ends: Float64Array;

  constructor(
    priors: Float32Array,
    private readonly count: number,
  ) {
    const weights = Float64Array.from(priors, (prior) => Math.exp(prior * FLATTENING));
    this.order = [...weights.keys()].sort((a, b) => weights[b] - weights[a]);
    this.chances = new Float64Array(priors.length);
    this.ends = new Float64Array(priors.length);
    let weightLeft = weights.reduce((sum, weight) => sum + weight);
    let end = 0;
    this.order.forEach((id, rank) => {
      this.chances[id] = Math.min(1, ((count - end) * weights[id]) / weightLeft);
      this.ends[rank] = end += this.chances[id];
      weightLeft -= weights[id];
    });
  }

  /** Systematic sampling: evenly spaced points along the summed chances, so no token is drawn twice. */
  draw(random: Random): number[] {
    const { order, ends } = this;
    const ids: number[] = [];
    const offset = random();
    for (let rank = 0; ids.length < this.count; rank++) {
      // Rounding can leave the last point just past the last end.
      if (ends[rank] > offset + ids.length || rank === order.length - 1) ids.push(order[rank]);
    }
    return ids;
  }
}
