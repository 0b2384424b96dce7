import { lowerBound } from '../../ngram/backoff';

/** The sizes of a network: one LSTM layer with a projection, tied to its embeddings. All are multiples of 16. */
export interface Shape {
  readonly cells: number;
  /** The length of an embedding, and of the output that it is multiplied by. */
  readonly width: number;
  /** How much of the token's embedding the cells read. */
  readonly input: number;
  /** How much of the previous output the cells read. */
  readonly feedback: number;
}

/** Forget, output and candidate. */
export const GATES = 3;

/** What a network knows before it is trained. */
export interface Lexicon {
  /** Folded tokens in code-unit order, `START` and `UNKNOWN` among them. */
  readonly tokens: readonly string[];
  /** The natural log of each token's frequency, which its scores start from. */
  readonly priors: Float32Array;
  /** The ascending `pairKey`s of the bigrams that have an embedding of their own, added to their second token's. */
  readonly pairs: Uint32Array;
}

export const pairKey = (first: number, second: number): number => first * 0x10000 + second;

/** The row of a bigram's embedding, or -1. */
export function pairOf(pairs: Uint32Array, first: number, second: number): number {
  const key = pairKey(first, second);
  const row = lowerBound(pairs, key);
  return pairs[row] === key ? row : -1;
}

/** A matrix of 8-bit values, row after row, with a scale for each row. */
export interface Quantised {
  readonly values: Int8Array;
  readonly scales: Float32Array;
}

/** A trained network, as plain data that a worker can transfer. */
export interface NetworkWeights extends Lexicon {
  readonly shape: Shape;
  /** A row of `width` for each token. */
  readonly embeddings: Quantised;
  /** A row of `input` for each pair. */
  readonly pairEmbeddings: Quantised;
  /** A row of `input + feedback` for each gate of each cell. */
  readonly gates: Quantised;
  readonly biases: Float32Array;
  /** `width` rows of `cells`. */
  readonly projection: Quantised;
}

export interface NetworkData extends NetworkWeights {
  /** The bytes of dist/inference.wasm. */
  readonly kernels: Uint8Array;
}
