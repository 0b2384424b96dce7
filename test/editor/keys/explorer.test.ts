import assert from 'node:assert/strict';
import { editor } from './editor';

describe('Explain Suggestion', () => {
  it('opens the Model Explorer on the words at the cursor, and leaves the file alone', async () => {
    const text = 'Zorvath smiled. Zorvath left.\n\nWe waited for Zor';
    await editor.open('md', text);
    await editor.command('Foreword: Explain Suggestion');
    const view = editor.page.frameLocator('iframe.webview').frameLocator('#active-frame');
    const word = view.getByRole('button', {
      name: /^Zorvath, .*% from the document$|^Zorvath, .*, from the document$/,
    });
    await word.waitFor();
    await view.getByRole('heading', { name: /^The document, weight/ }).waitFor();
    await word.click();
    assert.equal(await view.getByLabel('Phrase').inputValue(), 'We waited for Zorvath ');
    await editor.page.locator('.tab', { hasText: 'Model Explorer' }).click({ button: 'middle' });
    await editor.page.click('.monaco-editor .view-lines');
    await editor.seeFile(text);
  }).timeout(180_000);
});
