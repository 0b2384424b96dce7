import { Arena } from '../arena';
import { readRow } from '../tiles';
import { type Layout, layoutOf, type Shape, type Tensor } from './shape';

/** The exports of kernels/inference.wasm.ts that are used here. All take addresses and counts. */
type Kernels = Record<
  'quantise' | 'multiply' | 'normalize' | 'rotate' | 'attend' | 'gate' | 'softmax',
  (...input: number[]) => number
>;

/** One token to read. */
export interface Step {
  readonly token: number;
  readonly position: number;
  /** Where its keys and values are kept. */
  readonly slot: number;
  /** The slots of the tokens that it follows. They may be those of earlier steps in the same batch. */
  readonly follows: readonly number[];
  /** Receives the probability of each next token. Leaving it out saves a fifth of the work. */
  readonly next?: Float32Array;
}

/** The most steps in one pass over the weights. More would be no faster, and a key may have to wait for a pass. */
export const BATCH = 4;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;
/** Room for aligning the arrays. */
const SPARE_BYTES = 0x10000;

/** The largest 16-bit input whose products with a row of 8-bit weights cannot overflow. */
const limitFor = (depth: number) => Math.min(0x7fff, Math.floor(0x7fffffff / (127 * depth)));

/** A decoder's forward pass. Tokens name the slots that they attend to, so that many continuations share one context. */
export class Transformer {
  /** For the caller to fill, as `layoutOf` says. */
  readonly weights: Int8Array;
  private readonly kernels: Kernels;
  private readonly layout: Layout;
  private readonly headSize: number;
  private readonly embeddingScales: Float32Array;
  /** By layer, key head and slot. */
  private readonly keys: Float32Array;
  private readonly values: Float32Array;
  /** These have a row for each step of a batch. */
  private readonly residual: Float32Array;
  private readonly first: Float32Array;
  private readonly second: Float32Array;
  private readonly quantised: Int8Array;
  private readonly scales: Float32Array;
  private readonly turns: Float32Array;
  private readonly attended: Int32Array;
  private readonly attention: Float32Array;

  constructor(
    readonly shape: Shape,
    code: Uint8Array,
    readonly slots: number,
  ) {
    const { vocabulary, layers, width, inner, heads, keyHeads } = shape;
    const { embeddings, bytes } = (this.layout = layoutOf(shape));
    this.headSize = width / heads;
    const cache = layers * keyHeads * slots * this.headSize;
    const widest = Math.max(vocabulary, width, inner);
    const arena = new Arena<Kernels>(
      code,
      bytes + FLOAT * (2 * cache + BATCH * (5 * widest + 2 * slots)) + SPARE_BYTES,
    );
    this.kernels = arena.kernels;
    this.weights = arena.bytes(bytes);
    this.embeddingScales = new Float32Array(this.weights.buffer, this.scalesOf(embeddings), vocabulary);
    [this.keys, this.values] = [arena.floats(cache), arena.floats(cache)];
    [this.first, this.second] = [arena.floats(BATCH * widest), arena.floats(BATCH * widest)];
    this.residual = arena.floats(BATCH * width);
    this.quantised = arena.bytes(BATCH * widest * Int16Array.BYTES_PER_ELEMENT);
    this.scales = arena.floats(BATCH);
    this.turns = arena.floats(BATCH * this.headSize);
    this.attended = arena.integers(BATCH * slots);
    this.attention = arena.floats(slots + 4);
  }

  forward(steps: readonly Step[]): void {
    const { first, second, residual, kernels } = this;
    const { width, inner } = this.shape;
    const batch = steps.length;
    steps.forEach((step, index) => this.begin(step, index));
    this.layout.blocks.forEach((block, layer) => {
      this.readNormalized(block.attentionNorm, batch);
      this.remember(block.key, this.keys, layer, steps);
      this.remember(block.value, this.values, layer, steps);
      this.project(block.query, batch, first);
      this.attend(layer, steps);
      this.read(second, width, batch);
      this.addProduct(block.output, batch, residual);
      this.readNormalized(block.feedNorm, batch);
      this.project(block.gate, batch, first);
      this.project(block.up, batch, second);
      kernels.gate(first.byteOffset, second.byteOffset, batch * inner);
      this.read(first, inner, batch);
      this.addProduct(block.down, batch, residual);
    });
    this.predict(steps);
  }

  /** Makes a token that has been read stand so many positions later. */
  move(slot: number, distance: number): void {
    const { layers, keyHeads } = this.shape;
    this.setTurns(0, distance);
    for (let head = 0; head < layers * keyHeads; head++) {
      const key = this.keys.byteOffset + FLOAT * this.cacheIndex(0, head, slot);
      this.kernels.rotate(key, 1, this.headSize, this.turns.byteOffset);
    }
  }

  private begin({ token, position, slot, follows }: Step, index: number): void {
    const { width } = this.shape;
    const embeddings = this.weights.subarray(this.layout.embeddings.offset);
    readRow(
      embeddings,
      width,
      token,
      this.embeddingScales[token],
      this.residual.subarray(index * width, (index + 1) * width),
    );
    this.setTurns(index, position);
    this.attended.set(follows, index * this.slots);
    this.attended[index * this.slots + follows.length] = slot;
  }

  private setTurns(index: number, position: number): void {
    const half = this.headSize / 2;
    for (let pair = 0; pair < half; pair++) {
      const angle = position * this.shape.ropeBase ** (-pair / half);
      this.turns[2 * index * half + pair] = Math.cos(angle);
      this.turns[(2 * index + 1) * half + pair] = Math.sin(angle);
    }
  }

  private rotate(heads: number, index: number): void {
    const { headSize, first, turns } = this;
    const skipped = FLOAT * index * headSize;
    this.kernels.rotate(first.byteOffset + heads * skipped, heads, headSize, turns.byteOffset + skipped);
  }

  private cacheIndex(layer: number, head: number, slot: number): number {
    return ((layer * this.shape.keyHeads + head) * this.slots + slot) * this.headSize;
  }

  private remember(matrix: Tensor, cache: Float32Array, layer: number, steps: readonly Step[]): void {
    const { first, headSize } = this;
    const { keyHeads } = this.shape;
    this.project(matrix, steps.length, first);
    steps.forEach(({ slot }, index) => {
      if (cache === this.keys) this.rotate(keyHeads, index);
      for (let head = 0, from = index * matrix.rows; head < keyHeads; head++, from += headSize) {
        cache.set(first.subarray(from, from + headSize), this.cacheIndex(layer, head, slot));
      }
    });
  }

  /** From the queries in `first` to `second`. A head serves every step in turn, while its keys are in the CPU's cache. */
  private attend(layer: number, steps: readonly Step[]): void {
    const { headSize } = this;
    const { width, heads, keyHeads } = this.shape;
    for (let index = 0; index < steps.length; index++) this.rotate(heads, index);
    for (let head = 0; head < heads; head++) {
      const cached = FLOAT * this.cacheIndex(layer, Math.floor((head * keyHeads) / heads), 0);
      for (let index = 0; index < steps.length; index++) {
        const at = FLOAT * (index * width + head * headSize);
        this.kernels.attend(
          this.first.byteOffset + at,
          this.keys.byteOffset + cached,
          this.values.byteOffset + cached,
          this.attended.byteOffset + Int32Array.BYTES_PER_ELEMENT * index * this.slots,
          steps[index].follows.length + 1,
          headSize,
          this.attention.byteOffset,
          this.second.byteOffset + at,
        );
      }
    }
  }

  private predict(steps: readonly Step[]): void {
    const { vocabulary, width } = this.shape;
    const wanted: Float32Array[] = [];
    steps.forEach(({ next }, index) => {
      if (next) this.residual.copyWithin((wanted.push(next) - 1) * width, index * width, (index + 1) * width);
    });
    if (wanted.length === 0) return;
    this.readNormalized(this.layout.finalNorm, wanted.length);
    this.project(this.layout.embeddings, wanted.length, this.first);
    wanted.forEach((next, index) => {
      const scores = this.first.subarray(index * vocabulary, (index + 1) * vocabulary);
      this.kernels.softmax(scores.byteOffset, vocabulary);
      next.set(scores);
    });
  }

  private readNormalized(gains: Tensor, batch: number): void {
    const { width, epsilon } = this.shape;
    const { residual, first, weights } = this;
    for (let at = 0; at < FLOAT * batch * width; at += FLOAT * width) {
      const source = residual.byteOffset + at;
      this.kernels.normalize(source, weights.byteOffset + gains.offset, width, epsilon, first.byteOffset + at);
    }
    this.read(first, width, batch);
  }

  /** Makes these rows the input of the products that follow. */
  private read(rows: Float32Array, depth: number, batch: number): void {
    for (let index = 0; index < batch; index++) {
      const target = this.quantised.byteOffset + Int16Array.BYTES_PER_ELEMENT * index * depth;
      this.scales[index] = this.kernels.quantise(
        rows.byteOffset + FLOAT * index * depth,
        depth,
        target,
        limitFor(depth),
      );
    }
  }

  private project(matrix: Tensor, batch: number, target: Float32Array): void {
    this.addProduct(matrix, batch, target.fill(0, 0, batch * matrix.rows));
  }

  private addProduct(matrix: Tensor, batch: number, target: Float32Array): void {
    this.kernels.multiply(
      this.weights.byteOffset + matrix.offset,
      this.scalesOf(matrix),
      matrix.rows,
      matrix.columns,
      this.quantised.byteOffset,
      this.scales.byteOffset,
      batch,
      target.byteOffset,
    );
  }

  private scalesOf({ offset, rows, columns }: Tensor): number {
    return this.weights.byteOffset + offset + rows * columns;
  }
}
