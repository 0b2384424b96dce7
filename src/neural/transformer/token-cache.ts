import { BATCH, type Transformer } from './transformer';

/** A token that has been read, or is about to be, after the tokens that lead to it. */
export interface TokenNode {
  readonly token: number;
  readonly position: number;
  readonly slot: number;
  /** Set while it is only a guess at what follows a window. */
  parent: TokenNode | undefined;
  readonly children: Map<number, TokenNode>;
  /** The probability of each next token. */
  next: Float32Array | undefined;
}

/** Work that may be given up, or let others go first, wherever it yields. */
export type Work<Result = void> = Generator<void, Result, void>;

/** The start token draws much of the attention, and a model fails without it (Xiao and others 2023, arXiv:2309.17453). */
const START_SLOT = 0;
/** The weight of the last pass in the pace. */
const PACE_WEIGHT = 0.25;

/** The transformer's key-value cache, as slots that tokens take and give back. */
export class TokenCache {
  private readonly freeSlots: number[];
  private readonly freeArrays: Float32Array[] = [];
  private readonly afterStart: Float32Array;
  private startPosition = 0;
  /** The milliseconds that a token has lately taken. Fetching the weights for a pass takes about as long as one more. */
  private pace = 0;

  constructor(private readonly transformer: Transformer) {
    const { slots, shape } = transformer;
    // Low slots go first, so that the memory of the others stays untouched.
    this.freeSlots = Array.from({ length: slots - 1 }, (_, index) => slots - 1 - index);
    this.afterStart = new Float32Array(shape.vocabulary);
    transformer.forward([
      {
        token: shape.start,
        position: 0,
        slot: START_SLOT,
        follows: [],
        next: this.afterStart,
      },
    ]);
  }

  /** What a window with no tokens ends in. */
  start(): TokenNode {
    const { start: token } = this.transformer.shape;
    return {
      token,
      position: 0,
      slot: START_SLOT,
      parent: undefined,
      children: new Map(),
      next: this.afterStart,
    };
  }

  /** A node that is still to be read. */
  add(parent: TokenNode, token: number, predicts: boolean): TokenNode {
    const { vocabulary } = this.transformer.shape;
    const next = predicts ? (this.freeArrays.pop() ?? new Float32Array(vocabulary)) : undefined;
    const slot = this.freeSlots.pop()!;
    const node = {
      token,
      position: parent.position + 1,
      slot,
      parent,
      children: new Map(),
      next,
    };
    parent.children.set(token, node);
    return node;
  }

  /** Reads new nodes that descend from the end of a window, parents first. The start token stands just before it. */
  read(window: readonly TokenNode[], nodes: readonly TokenNode[]): void {
    const position = (window[0]?.position ?? 1) - 1;
    if (position !== this.startPosition) this.transformer.move(START_SLOT, position - this.startPosition);
    this.startPosition = position;
    const shared = [START_SLOT, ...window.map(({ slot }) => slot)];
    const steps = nodes.map((node) => {
      const follows = shared.slice();
      for (let above = node.parent!; above.parent; above = above.parent) follows.push(above.slot);
      return { ...node, follows };
    });
    const start = performance.now();
    for (let from = 0; from < steps.length; from += BATCH) this.transformer.forward(steps.slice(from, from + BATCH));
    this.pace += PACE_WEIGHT * ((performance.now() - start) / (steps.length + 1) - this.pace);
  }

  /** How many tokens could still be read by a deadline. */
  affordable(deadline: number): number {
    return Math.max(0, Math.floor((deadline - performance.now()) / this.pace) - 1);
  }

  release(node: TokenNode): void {
    this.releaseBelow(node);
    this.dropPrediction(node);
    this.freeSlots.push(node.slot);
  }

  releaseBelow({ children }: TokenNode): void {
    for (const child of children.values()) this.release(child);
    children.clear();
  }

  dropPrediction(node: TokenNode): void {
    if (!node.next || node.slot === START_SLOT) return;
    this.freeArrays.push(node.next);
    node.next = undefined;
  }
}
