import assert from 'node:assert/strict';
import { join } from 'node:path';
import { write } from '../driver/profile';
import { editor } from './editor';

const view = () => editor.page.frameLocator('iframe.webview').frameLocator('#active-frame');

describe('the Model Explorer', () => {
  afterEach(async () => {
    await editor.page.locator('.tab', { hasText: 'Model Explorer' }).click({ button: 'middle' });
    editor.profile.configureWorkspace({});
  });

  it('explains the suggestion at the cursor, and lets its phrase be changed', async () => {
    const text = 'Zorvath smiled. Zorvath left.\n\nWe waited for Zor';
    await editor.open('md', text);
    await editor.command('Foreword: Explain Suggestion');
    const word = view().getByRole('button', {
      name: /^Zorvath, .*, from the document$/,
    });
    await word.waitFor();
    await view()
      .getByRole('heading', { name: /^The document, weight/ })
      .waitFor();
    await word.click();
    assert.equal(await view().getByLabel('Phrase').inputValue(), 'We waited for Zorvath ');
    assert.equal(
      (await editor.texts('.monaco-editor .view-line')).filter((line) => line === 'We waited for Zor').length,
      1,
    );
  }).timeout(180_000);

  it('describes a folder without the files that the settings exclude', async () => {
    editor.profile.configureWorkspace({ 'foreword.exclude': ['diary'] });
    const letters = join(editor.profile.folder, 'letters');
    write(join(letters, 'ann.txt'), 'Red kites circle.\n');
    write(join(letters, 'diary', 'monday.txt'), 'Nobody must read this.\n');
    await editor.command('Foreword: Open Model Explorer');
    await view().getByRole('tab', { name: 'Corpus' }).click();
    await view().getByRole('button', { name: 'Add a folder' }).click();
    await editor.answerDialog(letters);
    await view().getByRole('button', { name: 'Remove letters' }).waitFor();
    await view().getByRole('button', { name: 'Analyze' }).click();
    const sizes = view().getByRole('table', { name: 'Size' }).getByRole('cell');
    await sizes.first().waitFor();
    assert.deepEqual(await sizes.allTextContents(), ['1', '1', '3', '18', '3']);
  }).timeout(180_000);

  it('lists a model that is added while it is open, and is back with its report after a reload', async () => {
    // With a file to open in its address, the editor would restore no tabs.
    await editor.server.load(editor.page, {});
    await editor.page.waitForSelector('.statusbar-item[id*="foreword"]');
    const tale = write(join(editor.profile.folder, 'tale.txt'), 'Red kites circle.\n');
    await editor.command('Foreword: Open Model Explorer');
    // The editor may have brought back an earlier tab, on another view.
    await view().getByRole('tab', { name: 'Try' }).click();
    await view().getByRole('option', { name: 'Bundled English model' }).waitFor({ state: 'attached' });
    editor.profile.configureWorkspace({ 'foreword.modelFiles': ['late.fwm'] });
    await view().getByRole('option', { name: 'late.fwm' }).waitFor({ state: 'attached' });
    editor.profile.configureWorkspace({});
    await view().getByRole('option', { name: 'late.fwm' }).waitFor({ state: 'detached' });
    await view().getByRole('tab', { name: 'Corpus' }).click();
    await view().getByRole('button', { name: 'Add files' }).click();
    await editor.answerDialog(tale);
    await view().getByRole('button', { name: 'Remove tale.txt' }).waitFor();
    await view().getByRole('button', { name: 'Analyze' }).click();
    const row = () => view().getByRole('row', { name: /^tale.txt 1 1 3/ });
    await row().waitFor();
    await Promise.all([editor.page.waitForEvent('load'), editor.command('Reload Window')]);
    await row().waitFor();
  }).timeout(240_000);
});
