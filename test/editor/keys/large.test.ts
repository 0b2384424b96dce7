import assert from 'node:assert/strict';
import { readdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { startHub } from '../../large/hub';
import { installTiny } from '../../large/tiny';
import { eventually } from '../driver/eventually';
import { Profile, write } from '../driver/profile';
import { Workbench } from '../driver/workbench';

describe('the large model in the editor', () => {
  const endpoint = process.env.HF_ENDPOINT;
  let editor: Workbench, hub, proxy, store;
  const click = (label) =>
    editor.page.locator(`:is(.monaco-dialog-box, .notification-list-item) .monaco-button:has-text("${label}")`).click();

  before(async function () {
    this.timeout(300_000);
    // The editor takes no proxy to 127.0.0.1.
    hub = await startHub((_, response) => response.writeHead(500).end(), '127.0.0.2');
    proxy = await startHub((_, response) => response.write(Buffer.alloc(1000)));
    // The proxy answers inside its own tunnels.
    proxy.server.on('connect', (_, socket) =>
      socket.write('HTTP/1.1 200 OK\r\n\r\n', () => proxy.server.emit('connection', socket)),
    );
    process.env.HF_ENDPOINT = hub.address;
    const profile = new Profile({ 'http.proxy': proxy.address, 'foreword.largeModel': false });
    write(join(profile.data, 'Machine', 'settings.json'), JSON.stringify({ 'http.proxy': proxy.address }));
    store = join(profile.data, 'User', 'globalStorage', 'foreword.foreword', 'large');
    editor = await Workbench.start(profile);
    await editor.restart(undefined, 'Thank you very ');
  });

  after(async () => {
    if (endpoint) process.env.HF_ENDPOINT = endpoint;
    else delete process.env.HF_ENDPOINT;
    await editor?.stop();
    for (const server of [hub, proxy]) server?.stop();
  });

  it("asks before it downloads, goes through the editor's proxy, and can be cancelled", async () => {
    const downloads = () => proxy.requests.filter(({ url }) => url.endsWith('/model.safetensors'));
    await editor.menu('Install the Large Model');
    await editor.pick('SmolLM2-135M');
    await editor.seeMessage(/271 MB from http:.*SmolLM2-135M, under the Apache 2.0 licence[^]*MB of memory/);
    assert.equal(downloads().length, 0);
    await click('Download');
    await eventually(() => assert.deepEqual([downloads().length, hub.requests.length], [1, 0]));
    await editor.seeMessage(/Installing SmolLM2-135M: downloading/);
    await click('Cancel');
    await eventually(() =>
      assert.deepEqual(
        readdirSync(join(store, '..')).filter((name) => name.endsWith('.lock')),
        [],
      ),
    );
  });

  it('is used once it is there, shows its scores, and can be turned off', async () => {
    await installTiny(store);
    await editor.menu('Turn On the Large Model');
    await editor.seeStatus(/with the large model/);
    await editor.command('Foreword: Explain Suggestion');
    const view = editor.page.frameLocator('iframe.webview').frameLocator('#active-frame');
    await view.getByRole('columnheader', { name: 'Large model' }).waitFor();
    await editor.page.locator('.tab', { hasText: 'Model Explorer' }).click({ button: 'middle' });
    await editor.menu('Turn Off the Large Model');
    await editor.seeStatus(/Foreword is on\./);
  }).timeout(180_000);

  it('says that its file is damaged, while the bundled models carry on', async () => {
    truncateSync(await installTiny(store), 5000);
    await editor.menu('Turn On the Large Model');
    await editor.seeMessage(/bundled models carry on: .*model\.fwl: the file is damaged/);
    await editor.seeStatus(/large model failed/);
    await editor.open('md', 'Thank you very ');
    await editor.retypeForGhost('m', /^uch/);
  });

  it('is removed when told twice', async () => {
    await editor.menu('Remove the Large Model');
    await click('Remove');
    await editor.seeStatus(/Foreword is on\./);
    assert.deepEqual(readdirSync(store), []);
  });
});
