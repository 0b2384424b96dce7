import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { LocalEngine } from '../../src/engine/engine';
import { IDLE_MS, LargeModel } from '../../src/engine/large/large-model';
import { createEngine, NODE } from '../../src/engine/node';
import { fileOf } from '../folders';
import { installTiny } from '../large/tiny';

const SCORES = { tokens: new Map(), proposals: [], mass: 1, unknown: 0 };
const never = () => new Promise(() => {});

describe('the large model while a writer waits', () => {
  let workers, states, answer, large;

  function startWorker(died) {
    const worker = {
      died,
      stopped: false,
      calls: { load: async () => ['en'], score: () => answer() },
      stop: () => (worker.stopped = true),
    };
    workers.push(worker);
    return worker;
  }

  async function key() {
    const before = { text: '', tokens: [] };
    const scores = large.open()({
      before,
      continuation: [],
      typed: '',
      candidates: ['a'],
      deadline: performance.now() + 50,
    });
    await new Promise(setImmediate);
    mock.timers.tick(50);
    return scores;
  }

  beforeEach(async () => {
    mock.timers.enable({ apis: ['setTimeout'] });
    [workers, states, answer] = [[], [], async () => SCORES];
    large = new LargeModel('file', startWorker, { interactive: true, largeChanged: ({ state }) => states.push(state) });
    await large.load();
  });
  afterEach(() => mock.timers.reset());

  it('is left out when it is late, and is called slow until it keeps up again', async () => {
    answer = never;
    for (let keys = 0; keys < 20; keys++) assert.equal(await key(), undefined);
    answer = async () => SCORES;
    for (let keys = 0; keys < 60; keys++) assert.equal(await key(), SCORES);
    assert.deepEqual(states, ['loading', 'ready', 'slow', 'ready']);
    assert.deepEqual([large.status.keys, large.status.late], [80, 20]);
  });

  it('lets its memory go after a long time without a key, and comes back with the next', async () => {
    mock.timers.tick(IDLE_MS - 1000);
    await key();
    mock.timers.tick(IDLE_MS - 1000);
    assert.equal(workers[0].stopped, false);
    mock.timers.tick(1000);
    assert.deepEqual([workers[0].stopped, await key(), await key()], [true, undefined, SCORES]);
    assert.deepEqual(states, ['loading', 'ready', 'resting', 'loading', 'ready']);
  });

  it('says why its worker died, and is not started again by a key', async () => {
    workers[0].died(new Error('out of memory'));
    assert.equal(await key(), undefined);
    mock.timers.tick(IDLE_MS);
    assert.equal(await key(), undefined);
    assert.deepEqual([workers.length, large.status.state, large.status.cause], [1, 'failed', 'out of memory']);
  });
});

describe('an engine with the large model', () => {
  const TEXT = 'Thank you very m';

  async function largeScoresIn(engine, text) {
    await engine.open('text', { text });
    return (await engine.explain({ document: 'text', offset: text.length })).words.flatMap(({ large }) => large ?? []);
  }

  it('explains its scores in English, and without it answers as before', async () => {
    const [engine, plain] = [
      await createEngine({ large: await installTiny(), lazy: true }),
      await createEngine({ lazy: true }),
    ];
    assert.ok((await largeScoresIn(engine, TEXT)).some((probability) => probability > 0));
    assert.deepEqual(await largeScoresIn(engine, 'Vielen Dank für Ihre Nachricht, die ich heute m'), []);
    await engine.useLargeModel();
    assert.deepEqual(await engine.predict(TEXT), await plain.predict(TEXT));
  });

  it('sets it to work at each edit, but not while nobody asks for suggestions', async () => {
    const prepared = [];
    const score = async (_, { typed, candidates }) => void (candidates.length === 0 && prepared.push(typed));
    const startLargeWorker = () => ({ calls: { load: async () => ['en'], score }, stop() {} });
    const engine = new LocalEngine({ ...NODE, startLargeWorker }, { interactive: true, lazy: true });
    await engine.useLargeModel('file');
    let offset = TEXT.length;
    const type = (text) => engine.edit('text', [{ from: offset, to: offset++, text }]);
    await engine.open('text', { text: TEXT });
    await engine.suggest({ document: 'text', offset });
    for (const key of 'uch for the tea and the cake') await type(key);
    await engine.suggest({ document: 'text', offset });
    await type('s');
    await engine.useLargeModel();
    assert.deepEqual(prepared, ['mu', 'muc', 'much', '', 'f', 'fo', 'for', '', 't', 'th', 'cakes']);
  });

  it('fails with the name of a damaged file, if figures must repeat', () =>
    assert.rejects(createEngine({ large: fileOf('FWL1', 'model.fwl') }), /model\.fwl: the file is damaged/));

  it('carries on with the bundled models when its worker is gone, if a writer waits', async () => {
    let worker, status;
    const startLargeWorker = (died) => (worker = NODE.startLargeWorker(died));
    const engine = new LocalEngine(
      { ...NODE, startLargeWorker },
      { interactive: true, lazy: true, largeChanged: (changed) => (status = changed) },
    );
    assert.equal((await engine.useLargeModel(await installTiny())).state, 'ready');
    worker.stop();
    while (status.state !== 'failed') await new Promise(setImmediate);
    assert.match(status.cause, /its worker stopped/);
    assert.equal((await engine.predict(TEXT)).words[0].word, 'much');
  });
});
