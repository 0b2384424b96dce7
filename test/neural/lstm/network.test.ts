import assert from 'node:assert/strict';
import type { Network } from '../../../src/neural/lstm/network';
import { createArena } from '../../../src/train/network/matrix';
import { createParameters } from '../../../src/train/network/parameters';
import { Recurrence } from '../../../src/train/network/recurrence';
import { batchOf } from '../../../src/train/network/schedule';
import type { Trainer } from '../../../src/train/network/trainer';
import { finished, networkOf, read, TINY, tinyTrainer, training } from '../../train/network/tiny';

describe('Network', () => {
  let trainer: Trainer;
  let network: Network;
  before(() => (network = networkOf((trainer = finished(tinyTrainer(2000))))));

  it("scores as the trainer's unquantised forward pass does", () => {
    const { lexicon, parameters } = trainer;
    const arena = createArena(training);
    const copy = createParameters(arena, TINY, lexicon);
    for (const [name, { weights }] of Object.entries(parameters)) copy[name].weights.values.set(weights.values);
    const recurrence = new Recurrence(arena, TINY, copy);
    const tokens = '<s> the cow by the field moos . <s>'.split(' ');
    const run = Uint16Array.from(tokens, (token) => network.idOf(token));
    const batch = batchOf(new Array(TINY.lanes).fill(run), 0, TINY.steps, lexicon.pairs);
    assert.ok(batch.pairs.some((pair) => pair >= 0));
    recurrence.forward(batch, recurrence.blank());
    let state = network.blank();
    for (let step = 0; step < TINY.steps; step++) {
      state = network.step(state, tokens[step]);
      lexicon.priors.forEach((prior, id) => {
        const exact =
          prior +
          arena.kernels.dot(recurrence.outputs.at(step * TINY.lanes), copy.embeddings.weights.at(id), TINY.shape.width);
        assert.ok(Math.abs(network.score(state, id) - exact) < 0.25, `${network.score(state, id)} is not ${exact}`);
      });
    }
  });

  it('gives the same scores one at a time, for any range, and as the best of it', () => {
    const state = read(network, 'the');
    for (let from = 0; from <= network.size; from++) {
      for (let to = from; to <= network.size; to++) {
        const ids = Array.from({ length: to - from }, (_, at) => from + at);
        const scores = ids.map((id) => network.score(state, id));
        const best = network.best(state, [from, to], 3);
        assert.deepEqual(best.ids, ids.sort((a, b) => scores[b - from] - scores[a - from]).slice(0, 3));
        assert.deepEqual(
          best.scores,
          best.ids.map((id) => scores[id - from]),
        );
        const sum = scores.reduce((total, score) => total + Math.exp(score), 0);
        assert.ok(Math.abs(Math.exp(best.total) - sum) <= sum * 1e-3);
      }
    }
  });

  it('leaves a state as it was when others branch from it', () => {
    const state = read(network, 'the dog');
    const [copy, score] = [structuredClone(state), network.score(state, 5)];
    assert.notEqual(network.score(network.step(state, 'in'), 5), score);
    assert.deepEqual(state, copy);
    assert.equal(network.score(state, 5), score);
  });

  it('reads a word that it does not know as <unk>', () => {
    assert.equal(network.idOf('yak'), -1);
    assert.deepEqual(read(network, 'the yak'), read(network, 'the <unk>'));
  });

  it('finds the tokens that start with a prefix', () => {
    const starting = (prefix: string) => trainer.lexicon.tokens.slice(...network.rangeOf(prefix));
    assert.deepEqual(starting('ca'), ['cat', 'caws']);
    assert.deepEqual(starting('yard'), ['yard']);
    assert.deepEqual(starting('z'), []);
    assert.equal(starting('').length, network.size);
  });

  it('ranks the common tokens as it ranks all', () => {
    const state = network.step(network.blank(), '<s>');
    const all = network.best(state, [0, network.size], 3);
    assert.deepEqual(network.bestCommon(state, 3).scores, all.scores);
  });
});
