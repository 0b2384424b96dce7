import assert from 'node:assert/strict';
import { fileOf } from '../folders';
import { babble } from '../train/corpora';
import { foreword } from './foreword';

const evaluate = (args: string[], input = '') => foreword(['evaluate', '--no-bundled', ...args], { input });

describe('foreword evaluate', () => {
  it('prints the comparison, the pruning steps and the spot check', () => {
    const { status, stdout } = evaluate([
      fileOf(babble(6000)),
      '--holdout',
      '20',
      '--recipe',
      'katz',
      '--recipe',
      'lookup',
      '--spot-check',
    ]);
    assert.equal(status, 0);
    assert.match(stdout, /^katz +[\d,]+( +[\d.]+% \([\d.]+–[\d.]+\)){3}\nlookup .*\n\n/m);
    assert.match(stdout, /katz, pruned step by step\n[^]*katz: the 11th word came first in \d+ of \d+ sentences/);
    assert.match(
      stdout,
      /Trained on [\d,]+ words of corpus\.txt, and tested on [\d,]+ words of a 20% holdout, seed 1\.\n$/,
    );
  });

  it('trains on standard input, tests on a separate text, and prints JSON', () => {
    const args = ['-', '--test', fileOf('Red kites circle.'), '--recipe', 'kneser-ney', '--json'];
    const { testWords, results } = JSON.parse(evaluate(args, 'Red kites circle.').stdout);
    assert.deepEqual([testWords, results.length, results[0].all.top1.value], [3, 1, 1]);
  });

  for (const [fault, args, message] of [
    ['an unknown recipe', ['a.txt', '--recipe', 'best'], /Allowed choices are kneser-ney, /],
    ['a holdout out of range', ['a.txt', '--holdout', '90'], /--holdout.* from 0\.001 to 50/],
    ['a missing model', ['--test', 'a.txt', '--model', 'gone.fwm'], /gone\.fwm: no such file/],
    ['nothing to work on', [], /give a corpus to train on, a text to test on, or both/],
  ] as const) {
    it(`refuses ${fault}`, () => {
      const { status, stdout, stderr } = evaluate([...args]);
      assert.deepEqual([status, stdout], [1, '']);
      assert.match(stderr, message);
    });
  }
});
