import assert from 'node:assert/strict';
import { installedBundle } from '../../src/disk/bundle';
import { explanationAt } from '../../src/analyze/explanation';
import { LiveDocument } from '../../src/predict/document';
import { Predictor } from '../../src/predict/predictor';
import { DEFAULT_PREFERENCES } from '../../src/predict/suggestions';
import { assertNear, trained } from '../train/corpora';

const CORPUS =
  'The red kites circle.\n'.repeat(3) + 'The red hens peck.\n'.repeat(2) + 'Some red ants bite.\n'.repeat(3);

async function explained(text: string, preferences = {}, workspace = '') {
  const predictor = new Predictor(installedBundle);
  predictor.useModels([(await trained(CORPUS, { recipe: 'stupid-backoff' })).model], true);
  predictor.preferences = { ...DEFAULT_PREFERENCES, adapt: false, ...preferences };
  if (workspace) predictor.workspace.add('notes', workspace);
  return explanationAt(predictor, new LiveDocument('markdown', text), text.length, 3);
}

describe('an explanation', () => {
  it('lets each score be followed through the orders', async () => {
    const { words, models } = await explained('Look at the red ');
    const [four, three, two] = models[0].orders;
    assert.deepEqual([four.match, three.context, two.context], [undefined, ['the', 'red'], ['red']]);
    assert.deepEqual(
      words.map(({ word, models }) => [word, models[0].order]),
      [
        ['kites', 3],
        ['hens', 3],
        ['ants', 2],
      ],
    );
    const successor = (word: string) => two.match.successors.find((other) => other.word === word);
    assertNear(two.match.paid, 0.4, 0.01);
    assertNear(successor('ants').score, (0.4 * 3) / 8, 0.01);
    assertNear(words[2].models[0].score, successor('ants').score);
    assert.equal(successor('kites').score, undefined);
  });

  it('lists only successors that start with the typed letters', async () => {
    const { typed, models } = await explained('The red H');
    assert.deepEqual([typed, models[0].orders[0].match.successors.map(({ word }) => word)], ['H', ['hens']]);
  });

  it('shows no word that is never offered', async () => {
    assert.doesNotMatch(JSON.stringify(await explained('The red ', { blockedWords: ['kites'] })), /kites/);
  });

  it('counts what follows the context in the document and in the workspace', async () => {
    const { layers } = await explained(
      'We saw red squirrels. They like red ',
      { adapt: true },
      'big red barns, old red barns',
    );
    assert.deepEqual(
      layers.map(({ name, contexts }) => [name, contexts[0]]),
      [
        ['document', { context: ['red'], total: 1, successors: [{ word: 'squirrels', count: 1 }] }],
        ['workspace', { context: ['red'], total: 2, successors: [{ word: 'barns', count: 2 }] }],
      ],
    );
  });

  it('says why there is silence', async () => assert.equal((await explained('```\nthe red ')).silence, 'code'));
});
