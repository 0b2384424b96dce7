import assert from 'node:assert/strict';
import { LocalEngine } from '../../src/engine/engine';
import { createEngine, NODE } from '../../src/engine/node';
import { fileOf } from '../folders';
import { trained } from '../train/corpora';

const wordsOf = ({ words }) => words.map(({ word }) => word);
const LONG_TEXT = `${'A paragraph of the long book.\n\n'.repeat(30_000)}Thank you very m`;

describe('the engine', () => {
  let engine;
  before(async () => (engine = await createEngine({ lazy: true })));

  it('follows edits that are sent without waiting, in their order', async () => {
    void engine.open('letter', { text: 'Thank very m' });
    void engine.edit('letter', [{ from: 6, to: 6, text: 'you ' }]);
    const { from, ghosts } = await engine.suggest({ document: 'letter', offset: 16, ghosts: 1 });
    assert.deepEqual([from, await engine.textOf('letter')], [15, 'Thank you very m']);
    assert.match(ghosts[0], /^uch/);
  });

  it('gives plain data', async () => {
    await engine.open('note', { text: 'Red kites circle. Red k' });
    const request = { document: 'note', offset: 23, words: 5, ghosts: 3 };
    for (const answer of [await engine.suggest(request), await engine.explain(request)]) {
      assert.deepEqual(structuredClone(answer), answer);
    }
  });

  it('shares nothing between documents', async () => {
    const before = await engine.predict('');
    await engine.open('other', { text: 'Das ist nicht so gut, wie Zorvath und ich ' });
    await engine.suggest({ document: 'other', offset: 42, words: 5, ghosts: 1 });
    assert.deepEqual(await engine.predict(''), before);
    assert.ok(!wordsOf(await engine.predict('We met Zorv')).includes('Zorvath'));
  });

  it('stops reading for a question that is cancelled', async () => {
    const abort = new AbortController();
    await engine.open('book', { text: LONG_TEXT });
    const cursor = { document: 'book', offset: LONG_TEXT.length };
    const asked = engine.suggest({ ...cursor, ghosts: 1 }, abort.signal);
    setImmediate(() => abort.abort());
    await assert.rejects(asked, { name: 'AbortError' });
    assert.equal(await engine.silenceAt(cursor), 'reading');
    assert.match((await engine.suggest({ ...cursor, ghosts: 1 })).ghosts[0], /^uch/);
  });

  it('gives no answer for a text that has changed since the question', async () => {
    await engine.open('book', { text: LONG_TEXT });
    const asked = engine.suggest({ document: 'book', offset: LONG_TEXT.length, words: 5 });
    void engine.edit('book', [{ from: 0, to: 100, text: '' }]);
    await assert.rejects(asked, { name: 'AbortError' });
  });

  it('refuses an offset or a document that is not there', async () => {
    await engine.open('short', { text: 'Hello' });
    await assert.rejects(engine.edit('short', [{ from: 2, to: 9, text: '' }]), /offset 9 is not from 0 to 5/);
    await assert.rejects(engine.suggest({ document: 'short', offset: -1 }), /offset -1/);
    await assert.rejects(engine.suggest({ document: 'gone', offset: 0 }), /no document is open as "gone"/);
  });

  it('names a model that cannot be read, and carries on with the others', async () => {
    const bad = fileOf('Dear reader', 'bad.fwm');
    await assert.rejects(createEngine({ models: [bad] }), /bad\.fwm: .*not a Foreword model/);
    const own = await createEngine();
    const good = { location: 'kites', bytes: (await trained('Red kites circle.\n'.repeat(5))).bytes };
    const failures = await own.useModels([{ location: bad }, good], true);
    assert.deepEqual([failures.length, failures[0].location], [1, bad]);
    assert.equal(wordsOf(await own.predict('Red kites '))[0], 'circle');
  });

  const CZECH = 'To je pro ty, co se na to ptali. Zítra se sejdeme u nádraží.\n'.repeat(20);
  const RARE = 'neobyčejně důmyslně propracovaných středověkých řemeslných postupů využívajících křehkých skořápek';
  for (const alone of [true, false]) {
    it(`lets no run of unfamiliar words silence a model that is ${alone ? 'used alone' : 'blended'}`, async () => {
      const models = [{ location: 'cs', bytes: (await trained(CZECH)).bytes }];
      const own = await createEngine({ models, alone, lazy: true });
      assert.equal(wordsOf(await own.predict(`To je ${RARE} u nád`))[0], 'nádraží');
    });
  }

  it('answers a waiting writer before the network has loaded, and tells of a model that fails', async () => {
    const errors = [];
    const readInstalled = (path) =>
      path.endsWith('.fwn')
        ? new Promise(() => {})
        : path.includes('/de/')
          ? Promise.reject(new Error('gone'))
          : NODE.readInstalled(path);
    const usage = { interactive: true, lazy: true, failed: ({ message }) => errors.push(message) };
    const interactive = new LocalEngine({ ...NODE, readInstalled }, usage);
    assert.match((await interactive.predict('Thank you very m')).ghost, /^uch/);
    assert.deepEqual(wordsOf(await interactive.predict('Das ist nicht Zorvath und auch nicht Zorv')), ['Zorvath']);
    assert.deepEqual(errors, ['models/de/model.fwm: gone']);
  });
});
