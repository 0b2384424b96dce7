import assert from 'node:assert/strict';
import { createEngine } from '../../src/engine/node';
import { assertNear, trained } from '../train/corpora';

const CORPUS =
  'The red kites circle.\n'.repeat(3) + 'The red hens peck.\n'.repeat(2) + 'Some red ants bite.\n'.repeat(3);

async function explained(text: string, preferences = {}, workspace = '') {
  const models = [{ location: 'birds.fwm', bytes: (await trained(CORPUS, { recipe: 'stupid-backoff' })).bytes }];
  const engine = await createEngine({ models, alone: true, adapt: false, ...preferences });
  if (workspace) await engine.learn({ text: workspace });
  await engine.open('note', { text });
  return engine.explain({ document: 'note', offset: text.length, words: 3 });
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

  it('has the list and the ghost text that the writer was given, at every key', async () => {
    const engine = await createEngine({ lazy: true });
    const text = 'Professor Zorvath keeps bees. Thank you very much. Professor Zorvath keeps bees, as far as we know.';
    const seen = new Set();
    await engine.open('letter');
    for (const [at, key] of [...text].entries()) {
      await engine.edit('letter', [{ from: at, to: at, text: key }]);
      const request = { document: 'letter', offset: at + 1, words: 10 };
      const offered = await engine.suggest({ ...request, ghosts: 1 });
      const { words, ghost } = await engine.explain(request);
      const listed = words.map(({ word, probability, origin, corrects }) => ({ word, probability, origin, corrects }));
      assert.deepEqual(
        [listed, ghost.words.map(({ text }) => text).join('')],
        [offered.words, offered.ghosts[0] ?? ''],
      );
      seen.add(ghost.withheld?.reason ?? (ghost.held ? 'held' : 'new'));
    }
    for (const kind of ['unlikely', 'held', 'new']) assert.ok(seen.has(kind), kind);
  });

  it('says why there is silence', async () => assert.equal((await explained('```\nthe red ')).silence, 'code'));
});
