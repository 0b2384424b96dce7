import { fold, isWord, startsWithCapital } from '../../text/tokens';
import type { TokenScore } from '../scorer';
import type { Piece, Pieces } from './pieces';
import type { TokenNode, Work } from './token-cache';
import type { Window } from './window';

/** One pass of the transformer: how many beginnings it reads on from, and the share of the probability that each needs. */
export interface Round {
  readonly width: number;
  readonly least: number;
}

/** The beginning of a word, folded and with its space, as one run of tokens. */
interface Beginning {
  readonly text: string;
  readonly probability: number;
}

/** A beginning that has been read, so that what follows it is known. */
interface Path extends Beginning {
  readonly node: TokenNode;
  ending?: number;
}

/** A beginning whose last token has not been read. */
interface Edge extends Beginning {
  readonly from: Path;
  readonly piece: Piece;
}

/** Most pieces that spell a whole word do end it. */
const USUAL_ENDING = 0.9;
/** The weight of a first piece in another case than the writer's. */
const OTHER_CASE = 0.02;
/** Less likely beginnings are neither followed nor proposed. */
const LEAST_SHARE = 0.004;
/** The most pieces of the typed letters that are read in one run. */
export const LONGEST_RUN = 8;

/**
 * Finds whole words for the typed letters. It starts before the word's space, allows only pieces that agree with the
 * letters, and sums over the ways to spell a word, each times the probability that the word ends there.
 */
export class WordSearch {
  /** The probability of all words that start with the typed letters. */
  mass = 0;
  private readonly target: string;
  private readonly root: Path;
  private readonly paths = new Map<TokenNode | undefined, Path>();
  private edges: Edge[] = [];

  /** `lead` is the space before the word, if it has one. */
  constructor(
    private readonly pieces: Pieces,
    private readonly window: Window,
    node: TokenNode,
    private readonly lead: string,
    private readonly typed: string,
  ) {
    this.target = lead + fold(typed);
    this.visit((this.root = { node, text: '', probability: 1 }));
  }

  /**
   * Reads on from the likeliest beginnings, as far as there is time for new tokens. The same search reads the same
   * tokens, so a second time costs nothing.
   */
  *run(rounds: readonly Round[], affordable: () => number): Work {
    yield* this.readTyped();
    for (const { width, least } of rounds) {
      this.edges = this.edges.filter(({ from, piece }) => !this.isRead(from, piece));
      let spare = affordable();
      const best = this.edges
        .filter(({ probability }) => probability >= least * this.mass)
        .sort((a, b) => b.probability - a.probability)
        .slice(0, width)
        .filter(({ from, piece }) => from.node.children.has(piece.token) || spare-- > 0);
      if (best.length === 0) return;
      const nodes = this.window.guess(
        best.map(({ from, piece }) => ({
          after: from.node,
          tokens: [piece.token],
        })),
      );
      best.forEach(({ text, probability }, at) => this.visit({ node: nodes[at][0], text, probability }));
      yield;
    }
  }

  /** The likeliest words that were met, best first. */
  words(count: number): string[] {
    const words = [...this.paths.values(), ...this.edges]
      .filter(({ text }) => text.startsWith(this.target))
      .sort((a, b) => b.probability - a.probability)
      .map(({ text }) => text.slice(this.lead.length))
      .filter((word) => isWord(word) && !word.endsWith("'"));
    return [...new Set(words)]
      .slice(0, 2 * count)
      .map((word) => ({ word, probability: this.scoreOf(word).probability }))
      .sort((a, b) => b.probability - a.probability)
      .slice(0, count)
      .map(({ word }) => word);
  }

  scoreOf(word: string): TokenScore & { probability: number } {
    const whole = this.lead + word;
    let [checked, unchecked, opening] = [0, 0, 0];
    for (const path of this.paths.values()) {
      if (!whole.startsWith(path.text)) continue;
      const rest = whole.slice(path.text.length);
      if (rest === '') checked += path.probability * (path.ending ??= this.pieces.boundary(path.node.next!));
      // The tokenizer prefers long pieces, so the longest that fits stands for the others.
      for (let length = rest.length; length > 0; length--) {
        const fitting = this.pieces.spelling(rest.slice(0, length));
        if (fitting.length === 0) continue;
        const unread = fitting.filter((piece) => !this.isRead(path, piece));
        const probability = unread.reduce((sum, piece) => sum + this.probabilityOf(path, piece), 0);
        if (length === rest.length) unchecked += USUAL_ENDING * probability;
        else opening += probability;
        break;
      }
    }
    const probability = checked + unchecked;
    return { probability, opening, checked: checked && checked / probability };
  }

  /** Typed letters that take several tokens are read in one pass, if no single piece explains them far better. */
  private *readTyped(): Work {
    const tokens = this.pieces
      .encode(this.lead + this.typed)
      .slice(0, -1)
      .slice(0, LONGEST_RUN);
    if (tokens.length < 2 || this.root.node.next![tokens[0]] < this.mass) return;
    const [nodes] = this.window.guess([{ after: this.root.node, tokens }]);
    let from = this.root;
    for (const node of nodes) {
      const edge = this.edges.find((other) => other.from === from && other.piece.token === node.token);
      if (!edge) break;
      this.visit((from = { node, text: edge.text, probability: edge.probability }));
    }
    yield;
  }

  private visit(path: Path): void {
    this.paths.set(path.node, path);
    const rest = this.target.slice(path.text.length);
    const add = (piece: Piece) =>
      this.edges.push({
        from: path,
        piece,
        text: path.text + piece.text,
        probability: this.probabilityOf(path, piece),
      });
    const next = path.node.next!;
    if (rest !== '' || path.text === '') {
      const { capital, small } = this.pieces.massOf(rest, next);
      this.mass += path.probability * (capital * this.caseWeight(path, true) + small * this.caseWeight(path, false));
    }
    this.pieces.likely(rest, next, (LEAST_SHARE * this.mass) / path.probability).forEach(add);
    for (let length = 1; length < rest.length; length++) this.pieces.spelling(rest.slice(0, length)).forEach(add);
  }

  private probabilityOf(path: Path, { token, capital }: Piece): number {
    return path.probability * path.node.next![token] * this.caseWeight(path, capital);
  }

  private caseWeight({ text }: Path, capital: boolean): number {
    return text === '' && this.typed !== '' && capital !== startsWithCapital(this.typed) ? OTHER_CASE : 1;
  }

  private isRead({ node }: Path, { token }: Piece): boolean {
    return this.paths.has(node.children.get(token));
  }
}
