import type { TokenCache, TokenNode } from './token-cache';
import { BATCH } from './transformer';

/** The most tokens that are attended to. */
export const LONGEST_WINDOW = 768;

const countBelow = ({ children }: TokenNode): number =>
  [...children.values()].reduce((count, child) => count + 1 + countBelow(child), 0);

/**
 * The last tokens of a text as the transformer has read them, and a tree of guesses at what follows. A guess that comes
 * true joins the window without being read again. Attention depends only on distances, so the oldest tokens just drop out.
 */
export class Window {
  private readonly nodes: TokenNode[] = [];
  private readonly start: TokenNode;

  constructor(private readonly cache: TokenCache) {
    this.start = cache.start();
  }

  get length(): number {
    return this.nodes.length;
  }

  get last(): TokenNode {
    return this.nodes.at(-1) ?? this.start;
  }

  /** Where in a text's tokens this window's start agrees with them for longest, and for how many. */
  align(tokens: readonly number[]): { from: number; kept: number } {
    const { nodes } = this;
    let best = { from: 0, kept: 0 };
    for (let from = 0; from + best.kept < tokens.length; from++) {
      let kept = 0;
      while (kept < nodes.length && nodes[kept].token === tokens[from + kept]) kept++;
      if (kept > best.kept) best = { from, kept };
    }
    return best;
  }

  truncate(length: number): void {
    for (const node of this.nodes.splice(length)) this.cache.release(node);
    if (length === 0) this.cache.releaseBelow(this.start);
  }

  /** Appends as many of these tokens as one pass reads, and says how many. Only the last of them all predicts. */
  append(tokens: readonly number[]): number {
    const guessed = this.last.children.get(tokens[0]);
    if (guessed) {
      this.accept(guessed);
      return 1;
    }
    this.cache.releaseBelow(this.last);
    let node = this.last;
    const added = tokens
      .slice(0, BATCH)
      .map((token, at) => (node = this.cache.add(node, token, at === tokens.length - 1)));
    this.cache.read(this.nodes, added);
    for (const read of added) this.accept(read);
    return added.length;
  }

  /** The nodes of some guesses, each a run of tokens after a node. Those that are new are read in one pass. */
  guess(runs: readonly { readonly after: TokenNode; readonly tokens: readonly number[] }[]): TokenNode[][] {
    const added: TokenNode[] = [];
    const childOf = (parent: TokenNode, token: number) =>
      parent.children.get(token) ?? added[added.push(this.cache.add(parent, token, true)) - 1];
    const nodes = runs.map(({ after, tokens }) => tokens.map((token) => (after = childOf(after, token))));
    if (added.length > 0) this.cache.read(this.nodes, added);
    return nodes;
  }

  /** Forgets the guesses if there are more than so many. */
  limitGuesses(most: number): void {
    if (countBelow(this.last) > most) this.cache.releaseBelow(this.last);
  }

  /** Drops the oldest tokens. */
  shorten(length: number): void {
    for (const node of this.nodes.splice(0, Math.max(0, this.length - length))) this.cache.release(node);
  }

  private accept(node: TokenNode): void {
    const { last, cache } = this;
    last.children.delete(node.token);
    cache.releaseBelow(last);
    cache.dropPrediction(last);
    node.parent = undefined;
    this.nodes.push(node);
    this.shorten(LONGEST_WINDOW);
  }
}
