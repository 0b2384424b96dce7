import type { Network, State } from '../../model/network/network';

/** The network's prediction after one context. */
export class Intuition {
  constructor(
    readonly network: Network,
    readonly state: State,
  ) {}

  after(token: string): Intuition {
    return new Intuition(this.network, this.network.step(this.state, token));
  }

  /** Undefined for a token that the network does not know. */
  probabilityOf(token: string): number | undefined {
    const id = this.network.idOf(token);
    return id < 0 ? undefined : Math.exp(this.network.score(this.state, id));
  }

  propose(prefix: string, count: number): string[] {
    const { network } = this;
    return network.best(this.state, network.rangeOf(prefix), count).ids.map((id) => network.tokenOf(id));
  }
}
