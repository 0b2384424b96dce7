import assert from 'node:assert/strict';
import { levelsOf, scoreOf } from '../../src/ngram/backoff';
import { withProbabilities } from '../../src/ngram/interpolated';
import { predictorWith, Writer } from '../predict/writer';
import { babble, trained } from '../train/corpora';

const TEXT = `${'The gulls follow the boats very closely.\n'.repeat(3)}${babble(2000, 1)}`;

describe('a model that only ranks', () => {
  for (const recipe of ['lookup', 'stupid-backoff', 'interpolated', 'content-words']) {
    it(`gives probabilities that sum to one, from the ${recipe} recipe`, async () => {
      const model = withProbabilities((await trained(TEXT, { recipe })).model);
      for (const context of [[], ['gulls'], ['gulls', 'follow'], ['follow', 'the', 'boats']]) {
        const levels = levelsOf(model, model.contextOf(context));
        let sum = 0;
        for (let id = 0; id < model.vocabulary.size; id++) sum += 10 ** scoreOf(levels, id);
        assert.ok(Math.abs(sum - 1) < 0.05, `${sum} after ${context.join(' ')}`);
      }
    });
  }

  it('does not drown out the bundled model, and still adds its own phrases', async () => {
    const predictor = await predictorWith();
    predictor.useModels([(await trained(TEXT, { recipe: 'lookup' })).model], false);
    const firstAt = async (text) => (await new Writer(predictor, text).offer()).words[0];
    assert.deepEqual([await firstAt('Thank you very ▮'), await firstAt('The gulls follow the ▮')], ['much', 'boats']);
  });
});
