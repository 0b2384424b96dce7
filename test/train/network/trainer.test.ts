import assert from 'node:assert/strict';
import { join } from 'node:path';
import { resume, saveCheckpoint } from '../../../src/train/network/checkpoint';
import { evaluate } from '../../../src/train/network/evaluate';
import { createArena, Matrix } from '../../../src/train/network/matrix';
import { seeded } from '../../../src/train/random';
import { quantise } from '../../../src/train/network/quantise';
import { warmStart } from '../../../src/train/network/warm-start';
import { Whitener } from '../../../src/train/network/whitener';
import { folderOf } from '../../folders';
import { finished, networkOf, read, SOUNDS, TINY, tinyTrainer, training } from './tiny';

describe('training a network', () => {
  const folder = folderOf();

  it('learns what follows from a word four tokens back, in scores that are about normalised', () => {
    const network = networkOf(finished(tinyTrainer(8000)));
    for (const [animal, sound] of Object.entries(SOUNDS)) {
      const state = read(network, `the ${animal} by the barn`);
      const { ids, scores, total } = network.best(state, [0, network.size], 1);
      assert.equal(network.tokenOf(ids[0]), sound);
      assert.ok(scores[0] - total > Math.log(0.9));
    }
    // Of the eight tokens in a sentence, one is a choice among six, one among two and one among three.
    const { perplexity, drift } = evaluate(network, ['<s> the owl in the yard hoots . <s>'.split(' ')]);
    assert.ok(Math.abs(perplexity - 36 ** (1 / 8)) < 0.1, `perplexity ${perplexity}`);
    assert.ok(drift < 0.5, `drift ${drift}`);
  });

  it('ends with the same weights when it is stopped and resumed', () => {
    const path = join(folder, 'resumed');
    const stopped = tinyTrainer(2500);
    while (stopped.round < stopped.recipe.rounds / 2) stopped.trainRound();
    saveCheckpoint(path, stopped);
    const resumed = tinyTrainer(2500);
    resume(path, resumed);
    assert.equal(resumed.round, stopped.round);
    assert.deepEqual(finished(resumed).memory, finished(tinyTrainer(2500)).memory);
  });

  it('can be cut short before its decay begins, as if that had been the plan', () => {
    const path = join(folder, 'shortened');
    const long = tinyTrainer(600, { rounds: 100, decayRounds: 50 });
    while (long.round < 6) long.trainRound();
    saveCheckpoint(path, long);
    const [resumed, planned] = [0, 1].map(() => tinyTrainer(600, { rounds: 10, decayRounds: 4 }));
    resume(path, resumed);
    assert.deepEqual(finished(resumed).memory, finished(planned).memory);
    assert.throws(() => resume(path, tinyTrainer(600, { rounds: 10, decayRounds: 5 })), /another recipe/);
  });

  it('starts from a trained network with its scores, in spite of new tokens and more cells', () => {
    const trained = finished(tinyTrainer(8000));
    const grown = tinyTrainer(2500, { shape: { ...TINY.shape, cells: 80 } }, '\nA bee.');
    warmStart(grown, quantise(trained));
    const [before, after] = [trained, grown]
      .map(networkOf)
      .map((network) => network.score(read(network, 'the owl by the barn'), network.idOf('hoots')));
    assert.ok(before > Math.log(0.5) && Math.abs(after - before) < 0.1, `${before} became ${after}`);
    assert.throws(() => warmStart(trained, quantise(grown)), /same shape/);
  });

  it('refuses the checkpoint of another recipe or corpus', () => {
    const path = join(folder, 'other');
    saveCheckpoint(path, tinyTrainer(100));
    assert.throws(() => resume(path, tinyTrainer(100, { seed: 2 })), /another recipe or corpus/);
    assert.throws(() => resume(path, tinyTrainer(101)), /another recipe or corpus/);
  });

  it('refuses a corpus that is too small', () => {
    assert.throws(() => tinyTrainer(2), /too small/);
  });

  it('whitens gradients whose columns are correlated', () => {
    const arena = createArena(training);
    const gradients = Matrix.zeros(arena, 512, 16);
    const whitener = new Whitener(arena, gradients);
    const random = seeded(1);
    const correlationAfter = (count: number) => {
      const { values } = gradients;
      for (let row = 0; row < gradients.rows; row++) {
        const shared = random() - 0.5;
        for (let column = 0; column < 16; column++) values[row * 16 + column] = shared + random() - 0.5;
      }
      whitener.whiten(count);
      const product = (a: number, b: number) =>
        values.reduce((sum, value, at) => (at % 16 === a ? sum + value * values[at - a + b] : sum), 0);
      return product(0, 1) / product(0, 0);
    };
    const correlations = Array.from({ length: 130 }, (_, index) => correlationAfter(index + 1));
    assert.ok(correlations[0] > 0.4);
    assert.ok(Math.abs(correlations.at(-1)!) < 0.15);
  });
});
