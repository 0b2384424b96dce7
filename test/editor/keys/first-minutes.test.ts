import assert from 'node:assert/strict';
import { exercisesIn } from '../../docs/exercises';
import { eventually } from '../driver/eventually';
import { editor } from './editor';

const webview = () => editor.page.frameLocator('iframe.webview').last().frameLocator('#active-frame');

async function doExercises(...pages: string[]): Promise<void> {
  for (const { keys, ghost } of exercisesIn(...pages)) {
    await editor.type(keys.slice(0, -1), 30);
    await editor.retypeForGhost(keys.at(-1), ghost);
    const line = keys + (await editor.ghost());
    await editor.press('Tab', 'Enter');
    await eventually(async () => assert.ok((await editor.texts('.view-line')).includes(line)));
  }
}

describe('the first five minutes', () => {
  it("go from the walkthrough to the sample, whose exercises work, and the status bar's item", async () => {
    await editor.command('Welcome: Open Walkthrough');
    await editor.pick('Get Started with Foreword');
    await editor.page.locator('.getting-started-step .monaco-button', { hasText: 'Open a Sample' }).click();
    await editor.page.waitForSelector('.monaco-editor.focused[data-uri^="untitled"]');
    await doExercises('docs/walkthrough/sample.md');
    await editor.seeStatus(/Foreword is on/);
    await editor.command('View: Revert and Close Editor');
  }).timeout(180_000);

  it('work as the front pages say, in an empty file', async () => {
    await editor.open('md');
    await doExercises('README.md', 'docs/extension-page.md', 'docs/manual/README.md');
  });

  it('lead to the manual, with its links and pictures', async () => {
    await editor.command('Foreword: Open the Manual');
    await webview().getByRole('link', { name: 'The Model Explorer' }).click();
    const picture = webview().getByRole('img', { name: /^The Try view/ });
    await eventually(async () => assert.ok(await picture.evaluate((image) => image.naturalWidth)));
    await editor.page.locator('.tab', { hasText: 'Preview' }).click({ button: 'middle' });
  }).timeout(180_000);
});
