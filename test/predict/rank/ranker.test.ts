import assert from 'node:assert/strict';
import bundled from '../../../models/ranker.json';
import { Ranker } from '../../../src/predict/rank/ranker';
import { assertNear } from '../../train/corpora';

const WIDTH = 8;
/** A matrix with a row for each input, whose weights all go to the first unit. */
const toFirstUnit = (...weights) => weights.flatMap((weight) => [weight, ...Array(WIDTH - 1).fill(0)]);

const features = { shared: ['base.noPrefix'], row: ['base.bias', 'shape.length'] };

/** Adds `max(0, noPrefix + 2 * bias - length)` to each slot's base. */
const weights = {
  features,
  shared: toFirstUnit(1),
  row: toFirstUnit(2, -1),
  firstBias: toFirstUnit(0),
  second: toFirstUnit(...toFirstUnit(1)),
  secondBias: toFirstUnit(0),
  output: toFirstUnit(1),
};

const description = {
  names: structuredClone(features),
  shared: Float32Array.of(0.5),
  rows: Float32Array.of(1, 0.5, 1, 9),
  bases: Float32Array.from([0.2, 0.3, 0.5], Math.log),
};

describe('the ranker', () => {
  it('adds the perceptron to the log of each base, and gives "some other word" the shared features alone', () => {
    const expected = [0.2 * Math.exp(2), 0.3, 0.5 * Math.exp(0.5)];
    const total = expected.reduce((sum, weight) => sum + weight);
    const probabilities = new Ranker(weights).rank(description);
    assert.equal(probabilities.length, 3);
    probabilities.forEach((probability, slot) => assertNear(probability, expected[slot] / total));
  });

  const mismatches = {
    added: [{ row: [...features.row, 'shape.vowels'] }, /row feature 3 is missing there, but shape.vowels in/],
    removed: [{ shared: [] }, /shared feature 1 is base.noPrefix there, but missing in/],
    moved: [{ row: features.row.toReversed() }, /row feature 1 is base.bias there, but shape.length in/],
  };
  for (const [change, [changed, message]] of Object.entries(mismatches)) {
    it(`refuses its weights, every time, once a feature is ${change}`, () => {
      const ranker = new Ranker(weights);
      const names = { ...features, ...changed };
      assert.throws(() => ranker.rank({ ...description, names }), message);
      assert.throws(() => ranker.rank({ ...description, names }), /models\/ranker\.json.*npm run ranker/);
    });
  }

  it('ships with one name for each row of weights, and no name twice', () => {
    for (const part of ['shared', 'row']) {
      assert.equal(new Set(bundled.features[part]).size * bundled.firstBias.length, bundled[part].length);
    }
  });
});
