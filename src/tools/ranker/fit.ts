import { type RankerWeights, softmax } from '../../predict/rank/ranker';
import { createArena, Matrix, Operand } from '../../train/network/matrix';
import { Dense } from '../../train/network/parameters';
import { type Random, seeded } from '../../train/random';
import type { Example } from './examples';

const FIRST = 64;
const SECOND = 32;
/** Slots in a batch. */
const BATCH = 4096;
const RATE = 0.005;
const WEIGHT_DECAY = 0.02;

/** The ranker's perceptron as matrix products over a batch of slots. An input is a row, the shared features and a one. */
class Perceptron {
  private readonly first: Dense;
  private readonly second: Dense;
  /** The second layer's biases, then the output's weights. */
  private readonly last: Dense;
  private readonly inputs: Matrix;
  private readonly hidden: Matrix;
  private readonly top: Matrix;
  private readonly errors: Matrix;
  private readonly left: Operand;
  private readonly right: Operand;

  constructor(
    kernels: Uint8Array,
    private readonly rowWidth: number,
    private readonly sharedWidth: number,
    random: Random,
  ) {
    const arena = createArena(kernels);
    const width = 8 * Math.ceil((rowWidth + sharedWidth + 1) / 8);
    this.first = new Dense(arena, FIRST, width);
    this.second = new Dense(arena, SECOND, FIRST);
    this.last = new Dense(arena, 1, 2 * SECOND);
    [this.inputs, this.hidden, this.top, this.errors] = [width, FIRST, SECOND, FIRST].map((columns) =>
      Matrix.zeros(arena, BATCH, columns),
    );
    [this.left, this.right] = [0, 1].map(() => new Operand(arena, BATCH * Math.max(width, FIRST)));
    for (const { weights } of [this.first, this.second, this.last]) {
      weights.values.set(weights.values.map(() => (2 * random() - 1) / Math.sqrt(weights.columns)));
    }
  }

  /** One step of gradient descent on the log loss of examples that fill at most a batch. */
  learn(examples: readonly Example[], step: number, rate: number): void {
    const { first, second, inputs, hidden, top, errors, left, right } = this;
    this.load(examples);
    left.rowsOf(inputs).times(right.rowsOf(first.weights), hidden);
    rectify(hidden.values, hidden.values);
    left.rowsOf(hidden).times(right.rowsOf(second.weights), top);
    let slot = 0;
    for (const example of examples) slot = this.blame(example, slot);
    top.values.fill(0, slot * SECOND);
    left.columnsOf(top).times(right.columnsOf(hidden), second.gradients);
    left.rowsOf(top).times(right.columnsOf(second.weights), errors);
    rectify(errors.values, hidden.values);
    left.columnsOf(errors).times(right.columnsOf(inputs), first.gradients);
    for (const layer of [first, second, this.last]) layer.update(step, rate, WEIGHT_DECAY);
  }

  get weights(): Omit<RankerWeights, 'features'> {
    const { rowWidth, sharedWidth } = this;
    const columns = ({ weights }: Dense, from: number, count: number) =>
      Array.from({ length: count * weights.rows }, (_, at) => {
        const value = weights.values[(at % weights.rows) * weights.columns + from + Math.floor(at / weights.rows)];
        return Number(value.toFixed(4));
      });
    return {
      row: columns(this.first, 0, rowWidth),
      shared: columns(this.first, rowWidth, sharedWidth),
      firstBias: columns(this.first, rowWidth + sharedWidth, 1),
      second: columns(this.second, 0, FIRST),
      secondBias: columns(this.last, 0, SECOND),
      output: columns(this.last, SECOND, SECOND),
    };
  }

  private load(examples: readonly Example[]): void {
    const { rowWidth, sharedWidth } = this;
    const { values, columns } = this.inputs;
    values.fill(0);
    let at = 0;
    for (const { shared, rows, bases } of examples) {
      for (let slot = 0; slot < bases.length; slot++, at += columns) {
        values.set(rows.subarray(slot * rowWidth, (slot + 1) * rowWidth), at);
        values.set(shared, at + rowWidth);
        values[at + rowWidth + sharedWidth] = 1;
      }
    }
  }

  /** Replaces an example's rows of `top` by the loss's gradients, and returns the slot after them. */
  private blame({ bases, answer }: Example, firstSlot: number): number {
    const top = this.top.values;
    const [weights, gradients] = [this.last.weights.values, this.last.gradients.values];
    const scores: number[] = [];
    for (let slot = 0, at = firstSlot * SECOND; slot < bases.length; slot++) {
      let score = bases[slot];
      for (let unit = 0; unit < SECOND; unit++, at++) {
        const sum = top[at] + weights[unit];
        score += (top[at] = (sum + Math.abs(sum)) / 2) * weights[SECOND + unit];
      }
      scores.push(score);
    }
    const probabilities = softmax(scores);
    for (let slot = 0, at = firstSlot * SECOND; slot < bases.length; slot++) {
      const error = probabilities[slot] - Number(slot === answer);
      for (let unit = 0; unit < SECOND; unit++, at++) {
        gradients[SECOND + unit] += error * top[at];
        gradients[unit] += top[at] = +(top[at] > 0) * error * weights[SECOND + unit];
      }
    }
    return firstSlot + bases.length;
  }
}

/** Zeroes each value whose gate is not positive. */
function rectify(values: Float32Array, gates: Float32Array): void {
  for (let at = 0; at < values.length; at++) values[at] *= +(gates[at] > 0);
}

function batchesOf(examples: readonly Example[], random: Random): Example[][] {
  const shuffled = examples.map((example) => ({ example, lot: random() })).sort((a, b) => a.lot - b.lot);
  const batches: Example[][] = [];
  let room = 0;
  for (const { example } of shuffled) {
    if (room < example.bases.length) {
      batches.push([]);
      room = BATCH;
    }
    batches.at(-1)!.push(example);
    room -= example.bases.length;
  }
  return batches;
}

/** `kernels` is the compiled training.wasm. The same examples give the same weights. */
export function fitRanker(examples: readonly Example[], epochs: number, kernels: Uint8Array): RankerWeights {
  const random = seeded(1);
  const { names } = examples[0];
  const perceptron = new Perceptron(kernels, names.row.length, names.shared.length, random);
  const batches = Array.from({ length: epochs }, () => batchesOf(examples, random)).flat();
  batches.forEach((batch, step) => {
    const progress = (step + 1) / batches.length;
    perceptron.learn(batch, step + 1, RATE * Math.min(50 * progress, 1 - progress));
  });
  return { features: names, ...perceptron.weights };
}
