import { Best } from '../../ngram/best';
import { type IdRange, rangeWith } from '../../ngram/prefix';
import { Arena } from '../arena';
import { type NetworkData, pairOf, type Quantised, type Shape } from './data';
import { readingOf } from './endings';
import { type InferenceKernels, QuantizedLayer } from './layer';

/** What a network makes of the tokens that it has read. A state is never changed, so it can be kept and branched from. */
export interface LstmState {
  /** The id of the last token, or -1. */
  readonly last: number;
  readonly cells: Float32Array;
  readonly output: Float32Array;
}

/** The likeliest tokens of a range, best first. */
export interface Likeliest {
  readonly ids: number[];
  readonly scores: number[];
  /** The log of the summed probability of the whole range. */
  readonly total: number;
}

/** About 3,000 tokens are commoner than this. */
const COMMON_PRIOR = Math.log(2.5e-5);

function rowsOf({ values, scales }: Quantised, rows: readonly number[]): Quantised {
  const width = values.length / scales.length;
  const picked = new Int8Array(rows.length * width);
  rows.forEach((row, at) => picked.set(values.subarray(row * width, (row + 1) * width), at * width));
  return { values: picked, scales: Float32Array.from(rows, (row) => scales[row]) };
}

function addRow(target: Float32Array, count: number, { values, scales }: Quantised, start: number, row: number): void {
  for (let at = 0; at < count; at++) target[at] += values[start + at] * scales[row];
}

/** A recurrent language model. Its scores are natural logs of probabilities that sum to about one. */
export class Network {
  private readonly shape: Shape;
  private readonly tokens: readonly string[];
  private readonly ids: ReadonlyMap<string, number>;
  private readonly priors: Float32Array;
  private readonly pairs: Uint32Array;
  private readonly pairEmbeddings: Quantised;
  private readonly kernels: InferenceKernels;
  private readonly gates: QuantizedLayer;
  private readonly projection: QuantizedLayer;
  private readonly embeddings: QuantizedLayer;
  private readonly commonIds: readonly number[];
  private readonly common: QuantizedLayer;
  private readonly biases: Float32Array;
  private readonly cells: Float32Array;
  /** The state whose output `embeddings` has read. */
  private scored?: LstmState;

  constructor(data: NetworkData) {
    this.commonIds = [...data.priors.keys()].filter((id) => data.priors[id] >= COMMON_PRIOR);
    const common = rowsOf(data.embeddings, this.commonIds);
    const layers = [data.gates, data.projection, data.embeddings, common];
    const bytes = layers.reduce((sum, layer) => sum + QuantizedLayer.bytesFor(layer), 2 * data.biases.byteLength);
    const arena = new Arena<InferenceKernels>(data.kernels, bytes);
    this.shape = data.shape;
    this.tokens = data.tokens;
    this.ids = new Map(data.tokens.map((token, id) => [token, id]));
    this.priors = data.priors;
    this.pairs = data.pairs;
    this.pairEmbeddings = data.pairEmbeddings;
    this.kernels = arena.kernels;
    this.gates = new QuantizedLayer(arena, data.gates);
    this.projection = new QuantizedLayer(arena, data.projection);
    this.embeddings = new QuantizedLayer(arena, data.embeddings, data.priors);
    this.common = new QuantizedLayer(
      arena,
      common,
      this.commonIds.map((id) => data.priors[id]),
    );
    this.cells = arena.floats(data.shape.cells);
    (this.biases = arena.floats(data.biases.length)).set(data.biases);
  }

  get size(): number {
    return this.tokens.length;
  }

  /** The id of a folded token, or -1. */
  idOf(token: string): number {
    return this.ids.get(token) ?? -1;
  }

  /** The id that any folded token is read as. */
  readingOf(token: string): number {
    return readingOf(token, this.ids);
  }

  tokenOf(id: number): string {
    return this.tokens[id];
  }

  /** The ids whose tokens start with a folded prefix. */
  rangeOf(prefix: string): IdRange {
    return rangeWith(prefix, this);
  }

  /** The state before any token. A text begins with `START`; a window cut from the middle of one need not. */
  blank(): LstmState {
    return { last: -1, cells: new Float32Array(this.shape.cells), output: new Float32Array(this.shape.width) };
  }

  step(state: LstmState, token: string): LstmState {
    const { shape, gates, projection, cells } = this;
    const id = this.readingOf(token);
    const pair = pairOf(this.pairs, state.last, id);
    gates.input.fill(0).set(state.output.subarray(0, shape.feedback), shape.input);
    this.embeddings.copyRow(id, gates.input.subarray(0, shape.input));
    if (pair >= 0) addRow(gates.input, shape.input, this.pairEmbeddings, pair * shape.input, pair);
    cells.set(state.cells);
    this.kernels.advanceCells(
      gates.read().multiply().byteOffset,
      this.biases.byteOffset,
      cells.byteOffset,
      cells.byteOffset,
      projection.input.byteOffset,
      shape.cells,
    );
    return { last: id, cells: cells.slice(), output: projection.read().multiply().slice(0, shape.width) };
  }

  /** Scoring many tokens for one state before moving to the next is fastest. */
  score(state: LstmState, id: number): number {
    return this.scan(state, id, id + 1)[0];
  }

  /** The log of how much likelier a token is here than anywhere. An unknown word is judged by its ending. */
  liftOf(state: LstmState, token: string): number {
    const id = this.readingOf(token);
    return this.score(state, id) - this.priors[id];
  }

  /** Punctuation and the other tokens that are not words count too. */
  best(state: LstmState, [from, to]: IdRange, count: number): Likeliest {
    const best = this.bestOf(this.scan(state, from, to), to - from, count);
    return { ...best, ids: best.ids.map((row) => from + row) };
  }

  /** As `best`, among the commonest tokens only: a tenth of the work, and nearly all of the probability. */
  bestCommon(state: LstmState, count: number): Likeliest {
    this.common.input.set(state.output);
    const best = this.bestOf(this.common.read().multiply(), this.commonIds.length, count);
    return { ...best, ids: best.ids.map((row) => this.commonIds[row]) };
  }

  private bestOf(all: Float32Array, rows: number, count: number): Likeliest {
    const best = new Best<number>(count, -Infinity);
    for (let row = 0; row < rows; row++) if (all[row] > best.floor) best.offer(row, all[row]);
    return { ids: best.items, scores: best.scores, total: Math.log(this.kernels.sumOfPowers(all.byteOffset, rows)) };
  }

  private scan(state: LstmState, from: number, to: number): Float32Array {
    if (state !== this.scored) {
      this.embeddings.input.set(state.output);
      this.embeddings.read();
      this.scored = state;
    }
    return this.embeddings.multiply(from, to);
  }
}
