import type { Network } from '../../neural/lstm/network';

export interface NetworkEvaluation {
  /** By the full softmax over every token, with those outside the vocabulary as their endings. */
  readonly perplexity: number;
  /** The share of tokens that the network ranks first. */
  readonly top1: number;
  /** The root mean square of the log of the summed probability: how far raw scores are from normalised ones. */
  readonly drift: number;
}

/** Reads each passage of tokens from a blank state. */
export function evaluate(network: Network, passages: readonly (readonly string[])[]): NetworkEvaluation {
  let count = 0;
  let loss = 0;
  let right = 0;
  let drift = 0;
  for (const [first, ...rest] of passages) {
    let state = network.step(network.blank(), first);
    for (const token of rest) {
      const id = network.idOf(token);
      const { ids, total } = network.best(state, [0, network.size], 1);
      count++;
      loss += total - network.score(state, network.readingOf(token));
      if (ids[0] === id) right++;
      drift += total ** 2;
      state = network.step(state, token);
    }
  }
  return { perplexity: Math.exp(loss / count), top1: right / count, drift: Math.sqrt(drift / count) };
}
