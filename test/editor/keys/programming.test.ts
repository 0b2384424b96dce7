import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, sleep } from '../driver/eventually';
import { ROOT, write } from '../driver/profile';
import { editor } from './editor';

const SLOW = 400_000;

const shoot = (name) => editor.page.screenshot({ path: join(ROOT, '.vscode-test', 'programming', `${name}.png`) });
const inFolder = (...path) => join(editor.profile.folder, ...path);
const git = (...input) =>
  execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...input], { cwd: inFolder() });

/** Go has no language server here, so the editor's own suggestions do not depend on timing. */
const SOURCE =
  'package main;\n// Thank you very much for the\n// first of the\nvar a = "one of the"\n\tb := 1 // as well as \n';

async function typeSource() {
  await editor.open('go');
  await editor.type(SOURCE, 40);
  await editor.press('Escape', 'Control+S');
  const name = (await editor.texts('.tab.active .label-name'))[0];
  return eventually(() => {
    const saved = readFileSync(inFolder(name), 'utf8');
    assert.match(saved, /well as/);
    return saved;
  });
}

/** No suggestion waits for Git, which a busy machine is slow to ask. */
async function retypeUntilLearned(text, pattern) {
  await editor.type(text);
  await eventually(async () => {
    await editor.press('Backspace', text.at(-1));
    await sleep(1500);
    assert.match(await editor.ghost(), pattern);
  }, 120_000);
}

describe("a programmer's prose", () => {
  after(async function () {
    this.timeout(SLOW);
    editor.profile.configure({});
    rmSync(inFolder('.git'), { recursive: true, force: true });
    await editor.restart();
  });

  it('is served in comments once chosen, and typed byte for byte as without', async () => {
    const without = await typeSource();
    await editor.open('md');
    await editor.page.click('.statusbar-item[id*="foreword"]');
    await sleep(500);
    await shoot('menu');
    await editor.pick('Suggest in Code Comments');

    await editor.open('go', 'package main\n\nfunc DrainQueue(maxRetries int) {}\n');
    await editor.seeStatus(/in code/);
    await editor.press('ArrowUp', 'ArrowUp', 'Enter');
    await editor.type('// DrainQueue gives up after maxR');
    await editor.retypeForGhost('e', /^tries/);
    await shoot('ghost');
    await editor.press('Tab');
    await editor.type(' of the ');
    assert.deepEqual(await editor.list(), []);
    await editor.press('Control+Space');
    await editor.seeList(/\w/);
    await shoot('list');
    await editor.press('Escape', 'Control+End');
    await editor.type('var a = "Thank you very m');
    await editor.seeSilence();
    await editor.press('End', 'Enter');
    await editor.type('Drai');
    await editor.page.waitForSelector('.suggest-widget.visible .monaco-list-row:has-text("DrainQueue")');
    await editor.seeSilence();
    await shoot('code');

    assert.equal(await typeSource(), without);
  }).timeout(SLOW);

  it("is served in a notebook's code cells", async () => {
    const cells = [
      { cell_type: 'code', source: ['retry_limit = 3'], metadata: {}, outputs: [], execution_count: null },
    ];
    const metadata = { language_info: { name: 'python' } };
    const file = write(inFolder('cells.ipynb'), JSON.stringify({ cells, metadata, nbformat: 4, nbformat_minor: 2 }));
    await editor.press('Escape', 'Control+P');
    await editor.pick('cells.ipynb', file);
    await editor.page.click('.notebook-editor .cell-editor-container .view-lines');
    await editor.press('End');
    await editor.type('  # Stop at retry_');
    await editor.retypeForGhost('l', /^imit/);
    await shoot('notebook');
  }).timeout(SLOW);

  it('is served in the commit box and in a message file from the history and the staged change', async () => {
    git('init', '--quiet');
    for (const verb of ['Mend', 'Trim', 'Test'])
      git('commit', '--allow-empty', '-m', `fix(parser): ${verb} the Quillfeather cache`);
    write(inFolder('parser.ts'), 'export function flushPending() {}\n');
    write(inFolder('diary', 'a.ts'), 'export function flushSecret() {}\n');
    editor.profile.configureWorkspace({ 'foreword.exclude': ['diary'] });
    git('add', 'parser.ts', 'diary');
    await editor.restart();
    await editor.command('Source Control: Focus on Changes View');
    await editor.page.click('.scm-editor .view-lines');
    await editor.press('Control+A');
    await retypeUntilLearned('fix(p', /^arser\): /);
    await shoot('habit');
    await editor.press('Tab');
    await retypeUntilLearned('Call flushP', /^ending/);
    await shoot('staged');
    await editor.press('Backspace');
    await editor.type('Se');
    await sleep(1000);
    assert.doesNotMatch(await editor.ghost(), /cret/);

    await editor.restart('.git/COMMIT_EDITMSG');
    await retypeUntilLearned('Mend the Quillf', /^eather/);
    await shoot('message-file');
    editor.profile.configureWorkspace({});
  }).timeout(SLOW);

  it('is served in comments in the web worker host', async () => {
    editor.profile.configure({
      'remote.extensionKind': { 'foreword.foreword': ['web'] },
      'foreword.codeComments': true,
    });
    await editor.restart('web.py', 'retry_limit = 3\n# Stop at retry_');
    await editor.retypeForGhost('l', /^imit/);
  }).timeout(SLOW);
});
