import assert from 'node:assert/strict';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import * as analyzer from '../../src/analyze/analyze';
import { createEngine } from '../../src/engine/node';
import type { HostServices } from '../../src/explorer/host';
import { writePage } from '../../src/explorer/page-file';
import { RECIPE_NAMES } from '../../src/train/options/options';
import { eventually } from '../editor/driver/eventually';
import { fileOf, folderOf } from '../folders';
import { babble, trained } from '../train/corpora';
import { engine, launch, openExplorer, openPage } from './browser';

describe('the Model Explorer in a browser', () => {
  let browser: Browser | undefined;
  let page: Page;
  let faults: string[];

  async function open(surroundings: Partial<HostServices> = {}, tab?: string) {
    const opened = await openExplorer(browser, surroundings);
    ({ page, faults } = opened);
    if (tab) await page.getByRole('tab', { name: tab }).click();
    return opened.host;
  }
  const press = (name: string) => page.getByRole('button', { name }).first().click();
  const words = () => page.locator('.words button > [dir]').allTextContents();
  const seeFirst = (word: string) => eventually(async () => assert.equal((await words())[0], word));
  const seeRow = (name: RegExp) => page.getByRole('row', { name }).first().waitFor();
  const seeChart = (name: RegExp) => page.getByRole('img', { name }).first().locator('svg').waitFor();
  const seeText = (text: RegExp) => page.getByRole('tabpanel').getByText(text).first().waitFor();

  /** In a narrow pane, no label of a chart lies on another or outside the page. */
  async function seeNoOverprinting() {
    await page.setViewportSize({ width: 350, height: 760 });
    await eventually(async () => {
      const labels = await page.$$eval('.drawing svg:not(.cloud) text', (all) =>
        all.map((label) => ({ text: label.textContent, ...label.getBoundingClientRect().toJSON() })),
      );
      const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      const spoiled = labels.filter((a) => a.left < 0 || a.right > 350 || labels.some((b) => meet(a, b)));
      assert.deepEqual([labels.length > 0, spoiled.map(({ text }) => text)], [true, []]);
    });
  }

  before(async function () {
    browser = await launch();
    if (browser) return;
    console.log('Skipped the browser tests: there is no Chromium on the PATH.');
    this.skip();
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  after(() => browser?.close());

  it('lists next words as a phrase is typed, and appends the one that is chosen', async () => {
    await open();
    await page.keyboard.type('Thank you very');
    await seeFirst('much');
    assert.equal((await words()).length, 5);
    await page.getByText('Top 10').click();
    await eventually(async () => assert.equal((await words()).length, 10));
    await page.getByRole('button', { name: /^much, [\d.]+%/ }).press('Enter');
    assert.equal(await page.getByLabel('Phrase').inputValue(), 'Thank you very much ');
    await page.getByRole('heading', { name: '5-gram thank you very much' }).waitFor();
    assert.equal(await page.locator('.words button:focus').count(), 1);
    assert.match(await page.getByRole('status').textContent(), /^Next words .*for/);
  });

  it("shows a picked model's orders, and the weights paid", async () => {
    const { bytes } = await trained('Big red kites.\nOld red hens.\n'.repeat(2), { recipe: 'stupid-backoff' });
    const models = [
      { id: 'cut', name: 'Cut' },
      { id: 'mine', name: '<b>Mine</b>' },
    ];
    await open({
      choices: async () => ({ models, corpora: [], analyzes: true }),
      modelFile: async (location) => ({ location, bytes: location === 'cut' ? bytes.subarray(0, -9) : bytes }),
    });
    await page.getByRole('combobox', { name: 'Model' }).selectOption({ label: 'Cut' });
    await page.getByRole('heading', { name: /^cut: .*cut off/ }).waitFor();
    await page.getByRole('combobox', { name: 'Model' }).selectOption({ label: '<b>Mine</b>' });
    await page.getByLabel('Phrase').fill('Big red');
    await seeFirst('kites');
    await seeText(/Weight paid × 0\.160/);
    await seeRow(/^hens 0\.500 0\.0800$/);
  });

  it('explains a cursor with the text below it, and finishes its word', async () => {
    const host = await open({}, 'Corpus');
    const tale = { name: 'tale.md', syntax: 'markdown', text: 'We met Zor\n\nZorvath smiled. Zorvath left.' };
    await (await engine).open('tale', tale);
    host.showCursor(tale, 10, { explanation: await (await engine).explain({ document: 'tale', offset: 10 }) });
    await seeFirst('Zorvath');
    await seeText(/^Ghost text vath/);
    await seeText(/^What Foreword offered in tale.md/);
    await seeText(/^The document, weight/);
    await press('Zorvath');
    assert.equal(await page.getByLabel('Phrase').inputValue(), 'We met Zorvath ');
    await seeText(/^Next words$/);
    await page.getByLabel('Phrase').fill('We met Zor');
    await seeFirst('Zorvath');
    await press('Leave the document');
    await eventually(async () => assert.ok(!(await words()).includes('Zorvath')));
  });

  it('moves between its views with the arrow keys', async () => {
    await open();
    await page.keyboard.press('Shift+Tab');
    for (const [key, view] of [
      ['ArrowRight', 'Corpus'],
      ['End', 'Accuracy'],
      ['ArrowRight', 'Try'],
      ['ArrowLeft', 'Accuracy'],
    ]) {
      await page.keyboard.press(key);
      assert.equal(await page.locator(':focus[aria-selected=true]').textContent(), view);
      assert.ok(await page.getByRole('tabpanel', { name: view }).isVisible());
    }
  });

  it('describes a corpus, with a table behind each chart', async () => {
    const files = [fileOf('Thanks for the red kites.\n'.repeat(3), 'a.txt'), fileOf('One of the hens.\n', 'b.txt')];
    await open({ pick: async () => files }, 'Corpus');
    await press('Analyze');
    await seeText(/Add some files/);
    await press('Add files…');
    await page.getByRole('button', { name: 'Remove b.txt' }).waitFor();
    await press('Analyze');
    await seeRow(/^Total 2 4 19 95 8$/);
    for (const name of [/^b\.txt: “hens” is first/, /cloud of the 8/, /are seen once/, /90%: \d+ words/])
      await seeChart(name);
    await page.getByText('Bigrams').click();
    await page.getByLabel('Without stop words').check();
    await seeChart(/^a\.txt: “red kites” is first, 3 times/);
    await page.getByLabel('Table: Commonest bigrams').press('Enter');
    await seeRow(/^1 red kites \(3\) – red kites \(3\)$/);
    await seeNoOverprinting();
  });

  it('compares the recipes, after a run has been cancelled', async () => {
    const corpora = [{ name: 'This workspace', paths: [fileOf(babble(6000))] }];
    let runs = 0;
    // The first run gets a corpus that is large enough to be cancelled in time.
    const evaluate: typeof analyzer.evaluate = (request, controls) =>
      analyzer.evaluate(runs++ === 0 ? { ...request, corpus: [fileOf(babble(1e6))] } : request, controls);
    await open(
      {
        choices: async () => ({ models: [], corpora, analyzes: true }),
        analyzer: async () => ({ ...analyzer, evaluate }),
      },
      'Accuracy',
    );
    await press('This workspace');
    await page.getByRole('spinbutton', { name: 'Holdout' }).fill('20');
    await page.getByLabel('bundled model').uncheck();
    await press('Evaluate');
    await seeText(/^(Reading|Training .*)…$/);
    await page.getByRole('button', { name: 'Cancel' }).press('Enter');
    await seeText(/^Cancelled\.$/);
    await page.keyboard.press('Enter');
    await seeText(/tested on [\d,]+ words of a 20% holdout/);
    await seeRow(/^content-words [\d,]+ [\d.]+% \(/);
    for (const name of [/has the best top-3/, /Top-3 accuracy goes from/]) await seeChart(name);
    await page.getByRole('combobox', { name: 'Model' }).selectOption('katz');
    await seeText(/^katz: the 11th word came first in \d+ of/);
    await seeNoOverprinting();
  });

  it('runs once on a double click, and claims no training without a recipe', async () => {
    const corpora = [{ name: 'This workspace', paths: [fileOf(babble(600), 'tale.txt')] }];
    await open({ choices: async () => ({ models: [], corpora, analyzes: true }) }, 'Accuracy');
    await press('This workspace');
    await page.getByRole('spinbutton', { name: 'Holdout' }).fill('20');
    for (const name of RECIPE_NAMES) await page.getByLabel(name).uncheck();
    await page.getByRole('button', { name: 'Evaluate' }).dblclick();
    await seeText(/^Tested on .* Nothing was trained on tale\.txt\.$/);
  });

  it('marks a report that a later run failed to replace, and makes it again after a reload', async () => {
    await open({ pick: async () => [fileOf('Red kites circle.\n', 'a.txt')] }, 'Corpus');
    await press('Add files…');
    await page.getByRole('button', { name: 'Remove a.txt' }).waitFor();
    await press('Analyze');
    await seeRow(/^a.txt 1 1 3/);
    assert.ok(
      await page
        .getByRole('tabpanel')
        .getByText(/from an earlier run/)
        .isHidden(),
    );
    await page.getByRole('spinbutton', { name: 'Sample' }).fill('0.001');
    await press('Analyze');
    await seeText(/from an earlier run/);
    assert.doesNotMatch(await page.evaluate('window.name'), /kites/);
    await page.reload();
    await seeRow(/^a.txt 1 1 3/);
    assert.equal(await page.getByRole('spinbutton', { name: 'Sample' }).inputValue(), '0.001');
  });

  it('names the models in use, and labels a correction', async () => {
    const own = await createEngine({ lazy: true });
    const { bytes } = await trained('We receive red kites.\n', { recipe: 'lookup' });
    await own.useModels(['Letters', 'Thesis'].map((name) => ({ location: `${name}.fwm`, name, bytes })));
    await open({ engine: async () => own });
    await page.getByLabel('Finish the last word').check();
    await page.getByLabel('Phrase').fill('I hope that you will recieve');
    await page
      .getByRole('button', { name: /^receive, .*a correction$/ })
      .getByText('correction')
      .waitFor();
    for (const name of [/^Letters, weight/, /^Thesis, weight/]) await seeText(name);
  });

  it('tests the models in use on the open document', async () => {
    const text = 'Red kites circle slowly.';
    const path = fileOf((await trained(text)).bytes, 'mine.fwm');
    await open(
      {
        openDocument: () => ({ name: 'tale.md', syntax: 'markdown', text }),
        modelFiles: async () => [{ name: 'mine', path }],
      },
      'Accuracy',
    );
    await page.getByLabel('Test on').selectOption('document');
    await page.getByLabel('bundled model').uncheck();
    await press('Evaluate');
    await seeRow(/^mine 4 100\.0%/);
  });

  it('says which views a browser cannot run', async () => {
    await open({ choices: async () => ({ models: [], corpora: [], analyzes: false }) }, 'Corpus');
    await seeText(/does not work in a browser/);
  });

  it('stands alone as a file, in which names stay text, nothing else runs, and the theme is followed', async () => {
    const name = '<!--<script></script><img src=x>';
    const stats = await analyzer.stats({ corpus: [fileOf('Red kites circle.\n')] });
    const path = join(folderOf(), 'report.html');
    await writePage(path, {
      stats: {
        ...stats,
        sources: [{ ...stats.total, name: 'a.txt' }],
        failures: [{ path: name, cause: 'it is empty' }],
      },
    });
    ({ page, faults } = await openPage(browser, path));
    await page.getByText(`Could not read ${name}: it is empty.`).waitFor();
    await seeChart(/“circle” is first/);
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    assert.equal(await background(), 'rgb(255, 255, 255)');
    await page.emulateMedia({ colorScheme: 'dark' });
    assert.equal(await background(), 'rgb(31, 31, 31)');
    await page.evaluate("document.documentElement.style.setProperty('--vscode-editor-background', 'black')");
    assert.equal(await background(), 'rgb(0, 0, 0)');
    assert.deepEqual(faults, []);
    await page.evaluate(
      "document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))",
    );
    await eventually(() => assert.match(faults[0], /Content Security Policy/));
    faults.length = 0;
    assert.equal(await page.evaluate('globalThis.ran'), undefined);
  });
});
