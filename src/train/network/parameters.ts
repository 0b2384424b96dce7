import { GATES, type Lexicon } from '../../neural/lstm/data';
import { Matrix, type TrainingArena } from './matrix';
import { type Random, seeded } from '../random';
import type { Recipe } from './recipe';
import { Whitener } from './whitener';

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.99;
/** How much of a row's past gradients Adagrad keeps at each update, so that common tokens never stop learning. */
const ROW_DECAY = 0.9998;
/** As if each row had been updated before, so that its first, faint gradients do not throw it about. */
const ROW_START = 0.25;
const PAIR_START = 0.02;

/** Weights that every token uses, trained by AdamW. */
export class Dense {
  readonly weights: Matrix;
  readonly gradients: Matrix;
  private readonly means: Float32Array;
  private readonly squares: Float32Array;
  private readonly whitener?: Whitener;

  constructor(
    private readonly arena: TrainingArena,
    rows: number,
    columns: number,
  ) {
    this.weights = Matrix.zeros(arena, rows, columns);
    this.gradients = Matrix.zeros(arena, rows, columns);
    this.means = arena.floats(rows * columns);
    this.squares = arena.floats(rows * columns);
    if (rows > 1) this.whitener = new Whitener(arena, this.gradients);
  }

  get memory(): Float32Array[] {
    return [this.weights.values, this.means, this.squares, ...(this.whitener?.memory ?? [])];
  }

  /** `count` is the number of this update, from 1. */
  update(count: number, rate: number, decay: number): void {
    const { weights, gradients, means, squares } = this;
    this.whitener?.whiten(count);
    const corrected = (rate * Math.sqrt(1 - SQUARE_DECAY ** count)) / (1 - MEAN_DECAY ** count);
    this.arena.kernels.adam(
      weights.at(),
      gradients.at(),
      means.byteOffset,
      squares.byteOffset,
      means.length,
      MEAN_DECAY,
      SQUARE_DECAY,
      corrected,
      1 - rate * decay,
    );
  }
}

/** Embeddings, of which a batch touches few. Each row is trained by Adagrad with a single sum of squares. */
export class EmbeddingTable {
  readonly weights: Matrix;
  /** Only for the rows that were touched, each at its slot. */
  readonly gradients: Matrix;
  readonly slots = new Map<number, number>();
  private readonly squares: Float32Array;

  constructor(
    private readonly arena: TrainingArena,
    rows: number,
    columns: number,
    start: number,
  ) {
    this.weights = Matrix.zeros(arena, rows, columns);
    this.gradients = Matrix.zeros(arena, rows, columns);
    this.squares = new Float32Array(rows).fill(start);
  }

  get memory(): Float32Array[] {
    return [this.weights.values, this.squares];
  }

  addGradient(row: number, source: number, count: number, factor = 1): void {
    let slot = this.slots.get(row);
    if (slot === undefined) this.slots.set(row, (slot = this.slots.size));
    this.arena.kernels.addScaled(this.gradients.at(slot), source, count, factor);
  }

  update(rate: number): void {
    const { weights, squares, slots } = this;
    const { kernels } = this.arena;
    const { columns } = weights;
    const gradients = this.gradients.band(0, slots.size);
    for (const [row, slot] of slots) {
      const gradient = gradients.at(slot);
      squares[row] = ROW_DECAY * squares[row] + kernels.dot(gradient, gradient, columns) / columns;
      kernels.addScaled(weights.at(row), gradient, columns, -rate / Math.sqrt(squares[row]));
    }
    gradients.values.fill(0);
    slots.clear();
  }
}

/** What training changes. `NetworkWeights` describes each part. */
export interface Parameters {
  readonly embeddings: EmbeddingTable;
  readonly pairEmbeddings: EmbeddingTable;
  readonly gates: Dense;
  readonly biases: Dense;
  readonly projection: Dense;
}

function scatter({ values }: Matrix, deviation: number, random: Random): void {
  for (let at = 0; at < values.length; at++) values[at] = (2 * random() - 1) * Math.sqrt(3) * deviation;
}

export function createParameters(arena: TrainingArena, { shape, seed }: Recipe, lexicon: Lexicon): Parameters {
  const { cells, width, input, feedback } = shape;
  const embeddings = new EmbeddingTable(arena, lexicon.tokens.length, width, ROW_START);
  const pairEmbeddings = new EmbeddingTable(arena, lexicon.pairs.length, input, PAIR_START);
  const gates = new Dense(arena, GATES * cells, input + feedback);
  const biases = new Dense(arena, 1, GATES * cells);
  const projection = new Dense(arena, width, cells);
  const random = seeded(seed);
  scatter(embeddings.weights, 0.1, random);
  scatter(gates.weights, 1 / Math.sqrt(input + feedback), random);
  scatter(projection.weights, 1 / Math.sqrt(cells), random);
  // Most cells start with a memory of a token or two, and a few with one of a hundred.
  for (let cell = 0; cell < cells; cell++) biases.weights.values[cell] = 6 * (cell / cells) ** 3 - 1;
  return { embeddings, pairEmbeddings, gates, biases, projection };
}
