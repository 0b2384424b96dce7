import assert from 'node:assert/strict';
import { SampledLoss } from '../../../src/train/network/loss';
import { createArena, type Matrix } from '../../../src/train/network/matrix';
import { createParameters, EmbeddingTable } from '../../../src/train/network/parameters';
import { seeded } from '../../../src/train/random';
import { Recurrence } from '../../../src/train/network/recurrence';
import { batchOf } from '../../../src/train/network/schedule';
import { TINY, tinyTrainer, training } from './tiny';

const rowOf = (matrix: Matrix, row: number) => [...matrix.band(row, 1).values];
const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const times = (matrix: Matrix, vector: number[]) =>
  Array.from({ length: matrix.rows }, (_, row) => dot(rowOf(matrix, row), vector));
const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));

describe('backpropagation', () => {
  const recipe = { ...TINY, normalising: 0.5 };
  const { shape, lanes, steps, group } = recipe;
  const { lexicon } = tinyTrainer(100);
  const arena = createArena(training);
  const parameters = createParameters(arena, recipe, lexicon);
  const { embeddings, pairEmbeddings, gates, biases, projection } = parameters;
  const recurrence = new Recurrence(arena, recipe, parameters);
  const loss = new SampledLoss(arena, recipe, embeddings, lexicon.priors);
  const random = seeded(3);
  const runs = Array.from({ length: lanes }, () =>
    new Uint16Array(steps + 1).map(() => random() * lexicon.tokens.length),
  );
  const batch = batchOf(runs, 0, steps, lexicon.pairs);
  batch.pairs.forEach((_, at) => (batch.pairs[at] = (at % 5) - 1));

  /** The same loss from plain loops in double precision. */
  function plainLoss() {
    const draws = seeded(4);
    const drawn = Array.from({ length: (lanes * steps) / group }, () => loss.negatives.draw(draws));
    const { chances } = loss.negatives;
    let sum = 0;
    for (let lane = 0; lane < lanes; lane++) {
      let cells = new Array(shape.cells).fill(0.3);
      let output = new Array(shape.width).fill(-0.2);
      for (let at = lane; at < lanes * steps; at += lanes) {
        const pair = batch.pairs[at] < 0 ? [] : rowOf(pairEmbeddings.weights, batch.pairs[at]);
        const input = rowOf(embeddings.weights, batch.ids[at])
          .slice(0, shape.input)
          .map((value, index) => value + (pair[index] ?? 0));
        const sums = times(gates.weights, [...input, ...output.slice(0, shape.feedback)]);
        const gate = (kind: number, cell: number) =>
          sums[kind * shape.cells + cell] + biases.weights.values[kind * shape.cells + cell];
        cells = cells.map(
          (old, cell) => sigmoid(gate(0, cell)) * old + sigmoid(-gate(0, cell)) * Math.tanh(gate(2, cell)),
        );
        output = times(
          projection.weights,
          cells.map((value, cell) => value * sigmoid(gate(1, cell))),
        );
        const power = (id: number) => Math.exp(dot(rowOf(embeddings.weights, id), output) + lexicon.priors[id]);
        const target = batch.targets[at];
        const rest = drawn[Math.floor(at / group)]
          .filter((id) => id !== target)
          .reduce((total, id) => total + power(id) / chances[id], 0);
        sum +=
          Math.log(1 + (rest * chances[target]) / power(target)) +
          recipe.normalising * Math.log(power(target) + rest) ** 2;
      }
    }
    return sum;
  }

  let computed: number;
  before(() => {
    for (const { weights } of [embeddings, pairEmbeddings])
      weights.values.forEach((_, at) => (weights.values[at] = 2 * random() - 1));
    const carried = recurrence.blank();
    carried.cells.fill(0.3);
    carried.outputs.fill(-0.2);
    recurrence.forward(batch, carried);
    computed = loss.differentiate(recurrence.outputs, batch.targets, recurrence.outputGradients, seeded(4));
    recurrence.backward(batch);
  });

  it('computes the loss that plain loops do', () => {
    assert.ok(Math.abs(computed / plainLoss() - 1) < 1e-4);
  });

  for (const [name, part] of Object.entries(parameters)) {
    it(`agrees with finite differences on the ${name}`, () => {
      const { values, columns } = part.weights;
      const rows = part instanceof EmbeddingTable ? [...part.slots.keys()] : [...Array(part.weights.rows).keys()];
      let error = 0;
      let size = 0;
      for (let trial = 0; trial < 12; trial++) {
        const [slot, column] = [rows.length, columns].map((count) => Math.floor(random() * count));
        const at = rows[slot] * columns + column;
        const original = values[at];
        const [above, below] = [2 ** -8, -(2 ** -8), 0].map((nudge) => {
          values[at] = original + nudge;
          return nudge && plainLoss();
        });
        const slope = (above - below) / 2 ** -7;
        error += (part.gradients.values[slot * columns + column] - slope) ** 2;
        size += slope ** 2;
      }
      assert.ok(Math.sqrt(error / size) < 2e-3, `relative error ${Math.sqrt(error / size)}`);
    });
  }
});
