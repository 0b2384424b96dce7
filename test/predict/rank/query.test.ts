import assert from 'node:assert/strict';
import weights from '../../../models/ranker.json';
import { describe as featuresOf } from '../../../src/predict/rank/description';
import { ask } from '../../../src/predict/rank/query';
import { Ranker } from '../../../src/predict/rank/ranker';
import { assertNear, babble, trained } from '../../train/corpora';
import { contextAfter } from '../contexts';

const ranker = new Ranker(weights);

async function probabilitiesAfter(context, typed) {
  const query = await ask(context, typed);
  const probabilities = ranker.rank(featuresOf(query));
  return Object.fromEntries(query.hypotheses.map(({ candidate }, slot) => [candidate.token, probabilities[slot]]));
}

describe('ranking the candidates of a query', () => {
  let model;
  before(async () => {
    const kitchen = 'We boil the kettle.\n'.repeat(9) + 'We boil the kale.\nWe met Kate there.\n'.repeat(3);
    ({ model } = await trained(kitchen + babble(3000)));
  });

  it('computes the features that the bundled weights were fitted on, all finite, with or without a model', async () => {
    for (const models of [[], [model]]) {
      const query = await ask(contextAfter('Fly a kite. Fly a ', models), 'k');
      const { names, shared, rows, bases } = featuresOf(query);
      assert.deepEqual(names, weights.features);
      assert.ok([...shared, ...rows, ...bases].every(Number.isFinite));
    }
  });

  it('takes candidates with the prefix from the model, the document and the workspace', async () => {
    const context = contextAfter('A kite rose. We boil the ', [model], 'The kiln is hot.');
    const tokens = Object.keys(await probabilitiesAfter(context, 'k'));
    assert.deepEqual(tokens.sort(), ['kale', 'kate', 'kettle', 'kiln', 'kite']);
  });

  it('keeps the likeliest candidates, and leaves the rest of the probability to other words', async () => {
    const query = await ask(contextAfter('We ', [model]), '', 10);
    const bases = query.hypotheses.map(({ base }) => base);
    assert.ok(bases.length > 3 && bases.length <= 10);
    assert.deepEqual(
      bases,
      bases.toSorted((a, b) => b - a),
    );
    assertNear(query.total, 1);
    assert.ok(query.rest > 0);
  });

  it('follows the model where the document says nothing', async () => {
    const { kettle, kale } = await probabilitiesAfter(contextAfter('We boil the ', [model]), 'k');
    assert.ok(kettle > kale);
  });

  it('lets a phrase that the document repeats outweigh the model', async () => {
    const text = 'We boil the kale. Then we rest. We boil the kale. Then we eat. We boil the ';
    const { kettle, kale } = await probabilitiesAfter(contextAfter(text, [model]), 'k');
    assert.ok(kale > kettle);
  });

  it('raises a word that the workspace has after the same words', async () => {
    const kaleWith = async (workspace) =>
      (await probabilitiesAfter(contextAfter('We boil the ', [model], workspace), 'k')).kale;
    assert.ok((await kaleWith('We boil the kale. '.repeat(5))) > (await kaleWith('We fire the kiln. '.repeat(5))));
  });

  it('takes a capital inside a sentence for a name', async () => {
    const context = contextAfter('We saw ', [model]);
    const [lower, upper] = [await probabilitiesAfter(context, 'ka'), await probabilitiesAfter(context, 'Ka')];
    assert.ok(lower.kale > lower.kate);
    assert.ok(upper.kate > upper.kale);
  });
});
