import type { Model } from '../../ngram/model';
import { firstFailing } from '../../ngram/prefix';
import { searchIndexOf } from '../models/search-index';

/** The words of a model that begin with the same letters. Its branches are looked up when they are first needed. */
export class TrieNode {
  /** The code of its last letter, or 0 at the root. */
  readonly letter: number;
  /** The unigram probability of all its words. */
  readonly mass: number;
  private branches: TrieNode[] | undefined;

  constructor(
    private readonly model: Model,
    readonly start: string,
    /** The range of its ids. The first is its own, if its letters are a word. */
    private readonly from = 0,
    private readonly to = model.vocabulary.size,
  ) {
    this.letter = start.charCodeAt(start.length - 1) || 0;
    const { cumulative } = searchIndexOf(model);
    this.mass = cumulative[to] - cumulative[from];
  }

  /** The unigram probability of its letters as a whole word. */
  get ownMass(): number {
    return this.mass - this.children.reduce((sum, { mass }) => sum + mass, 0);
  }

  /** Commonest first. */
  get children(): readonly TrieNode[] {
    return (this.branches ??= this.branch());
  }

  after(letters: string, at = 0): TrieNode | undefined {
    if (at === letters.length) return this;
    const code = letters.charCodeAt(at);
    for (const child of this.children) if (child.letter === code) return child.after(letters, at + 1);
    return undefined;
  }

  private branch(): TrieNode[] {
    const { model, start, from, to } = this;
    const { vocabulary } = model;
    const children: TrieNode[] = [];
    const isWhole = from < to && vocabulary.tokenOf(from) === start;
    for (let id = from + Number(isWhole); id < to; id = children.at(-1)!.to) {
      const longer = vocabulary.tokenOf(id).slice(0, start.length + 1);
      const end = firstFailing(vocabulary, id + 1, (token) => token.startsWith(longer), to);
      children.push(new TrieNode(model, longer, id, end));
    }
    return children.sort((a, b) => b.mass - a.mass);
  }
}

const roots = new WeakMap<Model, TrieNode>();

export function trieOf(model: Model): TrieNode {
  let root = roots.get(model);
  if (!root) roots.set(model, (root = new TrieNode(model, '')));
  return root;
}
