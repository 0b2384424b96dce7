import assert from 'node:assert/strict';
import { DISK } from '../../src/disk/file-system';
import { createEngine } from '../../src/engine/node';
import { startNodeWorker } from '../../src/engine/worker/start-node';
import { Supervisor } from '../../src/engine/worker/supervisor';

const LONG_TEXT = `${'A paragraph of the long book.\n\n'.repeat(60_000)}Thank you very m`;

describe("the engine's worker", () => {
  let supervisor, workers, deaths;

  beforeEach(() => {
    [workers, deaths] = [[], []];
    const start = (died) => workers[workers.push(startNodeWorker(died)) - 1];
    supervisor = new Supervisor(start, DISK, {
      started: (engine) => engine.configure({ blockedWords: ['many'] }),
      died: ({ message }) => deaths.push(message),
    });
  });
  afterEach(() => supervisor.dispose());

  it('gives what an engine on this thread gives, once it has settled', async () => {
    const [remote, local] = [await supervisor.engine(), await createEngine({ blockedWords: ['many'] })];
    await remote.predict('');
    await remote.settled();
    assert.deepEqual(await remote.predict('Thank you very m'), await local.predict('Thank you very m'));
    await assert.rejects(remote.textOf('gone'), /no document is open/);
  });

  it('can be told to drop a question', async () => {
    const engine = await supervisor.engine();
    const abort = new AbortController();
    const asked = engine.predict(LONG_TEXT, {}, abort.signal);
    abort.abort();
    await assert.rejects(asked, { name: 'AbortError' });
  });

  it('is started again when it dies, and set up anew', async () => {
    const first = await supervisor.engine();
    const asked = first.predict(LONG_TEXT);
    workers[0].terminate();
    await assert.rejects(asked, { name: 'AbortError' });
    const second = await supervisor.engine();
    const { words, ghost } = await second.predict('Thank you very m');
    assert.deepEqual([second === first, deaths.length], [false, 1]);
    assert.match(ghost, /^uch/);
    assert.ok(!words.some(({ word }) => word === 'many'));
  });
});
