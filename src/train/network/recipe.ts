import type { Shape } from '../../neural/lstm/data';

/** Every choice that decides the trained weights. */
export interface Recipe {
  readonly shape: Shape;
  /** How many tokens, and how many bigrams, get an embedding. */
  readonly tokens: number;
  readonly pairs: number;
  /** How many endings get one, to stand for the other words. */
  readonly endings: number;
  /** A batch holds a window of `steps` tokens from each of `lanes` runs of text. Gradients stop at a window's start. */
  readonly lanes: number;
  readonly steps: number;
  /** The state is carried through the windows of a run, which teaches the network to keep to a topic. */
  readonly windows: number;
  /** This many batches take turns, so that consecutive updates come from different documents. */
  readonly turns: number;
  /** How many wrong tokens each right one is compared with, and how many positions share them. */
  readonly negatives: number;
  readonly group: number;
  /** The weight in the loss of the squared log of the summed probability, which keeps that sum near one. */
  readonly normalising: number;
  /** The peak learning rates of the cells, the embeddings and the bigrams' embeddings. */
  readonly rate: number;
  readonly embeddingRate: number;
  readonly pairRate: number;
  readonly weightDecay: number;
  /** How many rounds to train for, each of `lanes * turns` runs, and over how many of the last the rates decay to zero. */
  readonly rounds: number;
  readonly decayRounds: number;
  readonly seed: number;
}

/** A pack's recipe.json changes what it needs to. */
export const RECIPE: Recipe = {
  shape: { cells: 512, width: 192, input: 128, feedback: 160 },
  tokens: 30_000,
  pairs: 56_000,
  endings: 400,
  lanes: 64,
  steps: 32,
  windows: 16,
  turns: 8,
  negatives: 512,
  group: 256,
  normalising: 0.03,
  rate: 0.0035,
  embeddingRate: 0.22,
  pairRate: 0.1,
  weightDecay: 0.05,
  rounds: 256,
  decayRounds: 192,
  seed: 1,
};
