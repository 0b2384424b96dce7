import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { installLargeModel, modelIn, removeLargeModel } from '../../src/large/install';
import { MODEL_FILE } from '../../src/large/store';
import { fileOf, folderOf } from '../folders';
import { startHub } from './hub';
import { FILES, installTiny, load, TINY } from './tiny';

const offsetOf = ({ headers }) => Number(/\d+/.exec(headers.range ?? '0')[0]);

function serve(request, response) {
  response.writeHead(request.headers.range ? 206 : 200).end(FILES[basename(request.url)].subarray(offsetOf(request)));
}

const serveStart = (request, response, then) => response.write(FILES[basename(request.url)].subarray(0, 1000), then);

describe('installing the large model', () => {
  const endpoint = process.env.HF_ENDPOINT;
  let hub, store, expected;
  const install = (controls) => installLargeModel({ store, model: TINY }, controls);
  const assertInstalled = () => {
    assert.deepEqual(readdirSync(store), [MODEL_FILE]);
    assert.ok(readFileSync(join(store, MODEL_FILE)).equals(expected));
  };
  async function useHub(answer) {
    hub = await startHub(answer);
    process.env.HF_ENDPOINT = hub.address;
  }
  before(async () => (expected = readFileSync(await installTiny())));
  beforeEach(() => (store = join(folderOf(), 'large')));
  afterEach(() => hub?.stop());
  after(() => (endpoint ? (process.env.HF_ENDPOINT = endpoint) : delete process.env.HF_ENDPOINT));

  it('asks for two files of the pinned revision, and tells its progress', async () => {
    await useHub(serve);
    const phases = new Set();
    await install({ onProgress: ({ phase }) => phases.add(phase) });
    assertInstalled();
    assert.deepEqual([...phases], ['downloading', 'checking', 'converting']);
    assert.deepEqual(
      hub.requests.map(({ method, url }) => `${method} ${url}`),
      Object.keys(FILES).map((name) => `GET /test/tiny/resolve/abc/${name}`),
    );
  });

  for (const [server, resume] of Object.entries({
    'heeds the range': serve,
    'sends the whole file': (request, response) => response.end(FILES[basename(request.url)]),
  })) {
    it(`carries on after a broken connection, from a server that ${server}`, async () => {
      const breakOff = (request, response) => serveStart(request, response, () => response.socket.end());
      await useHub((request, response, count) => (count === 1 ? breakOff : resume)(request, response));
      await install();
      assertInstalled();
      assert.equal(offsetOf(hub.requests[1]), 1000);
    });
  }

  it('keeps others out while it runs, can be cancelled, and later carries on', async () => {
    const abort = new AbortController();
    await useHub((request, response, count) => (count === 1 ? serveStart : serve)(request, response));
    const [part, running] = [join(store, `${TINY.weights.sha256}.part`), install({ signal: abort.signal })];
    while (!existsSync(part) || readFileSync(part).length < 1000) await new Promise(setImmediate);
    await assert.rejects(install(), /another window or command is installing/);
    await assert.rejects(removeLargeModel(store), /another window or command is installing/);
    abort.abort();
    await assert.rejects(running, { name: 'AbortError' });
    await install();
    assertInstalled();
    assert.equal(offsetOf(hub.requests[1]), 1000);
  });

  it('deletes a download with the wrong checksum, and keeps the model that was there', async () => {
    await installTiny(store);
    await useHub((request, response) => response.end(Buffer.alloc(FILES[basename(request.url)].length)));
    await assert.rejects(install(), /model\.safetensors has the wrong checksum/);
    assertInstalled();
  });

  it('says what the server answered, and does not ask again', async () => {
    await useHub((_, response) => response.writeHead(403).end());
    await assert.rejects(install(), /model\.safetensors: the server answered with status 403/);
    assert.equal(hub.requests.length, 1);
  });

  it('says that the disk is full, and keeps the model that was there', async function () {
    if (!existsSync('/dev/full')) this.skip();
    await installTiny(store);
    symlinkSync('/dev/full', join(store, `${MODEL_FILE}.draft`));
    await assert.rejects(installTiny(store), /model\.fwl: no space left on device/);
    assertInstalled();
  });

  it('refuses a model that the machine has no memory for, before it downloads', async () => {
    await useHub(serve);
    await assert.rejects(installLargeModel({ store, model: { ...TINY, memory: 1e15 } }), /too little to spare/);
    assert.equal(hub.requests.length, 0);
  });

  it("names what is wrong with a folder, and leaves the folder's files alone", async () => {
    const folder = folderOf({ ...FILES, 'tokenizer.json': '{}' });
    await assert.rejects(installLargeModel({ store, model: TINY, folder }), /tokenizer\.json: its checksum is not/);
    assert.deepEqual(readdirSync(folder), Object.keys(FILES));
    await assert.rejects(modelIn(folder), /model\.safetensors: these are not the whole weights of SmolLM2/);
    await assert.rejects(modelIn(folderOf()), /model\.safetensors: no such file/);
  });

  it('is undone by removing it', async () => {
    await installTiny(store);
    writeFileSync(join(store, 'a.part'), '');
    await removeLargeModel(store);
    assert.deepEqual(readdirSync(store), []);
  });

  for (const [damage, change] of Object.entries({
    'is empty': (bytes) => bytes.subarray(0, 0),
    'is cut off': (bytes) => bytes.subarray(0, -100),
    'has a changed header': (bytes) => bytes.with(40, 1),
    'has a changed weight': (bytes) => bytes.with(-500, bytes.at(-500) ^ 1),
  })) {
    it(`is called for when the file ${damage}`, () =>
      assert.rejects(load(fileOf(change(expected))), /the file is damaged; install the large model again/));
  }
});
