import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { eventually } from '../driver/eventually';
import { write } from '../driver/profile';
import { editor } from './editor';

const SLOW = 240_000;

/** Asks again until the workspace has been read. */
async function expectInList(word: string): Promise<void> {
  await eventually(async () => {
    await editor.press('Escape', 'Control+Space');
    await editor.seeList(new RegExp(`\\b${word}\\b`), 3000);
  });
  await editor.press('Escape');
}

// These leave the window changed, and by their file's name they run last.
describe('other kinds of window', () => {
  const inFolder = (...path: string[]) => join(editor.profile.folder, ...path);

  it('runs in the web worker host, learns the workspace there, and says that it cannot train', async () => {
    execFileSync('git', ['init', '--quiet'], { cwd: inFolder() });
    write(inFolder('people.md'), 'We met Quillfeather. We met Quillfeather again.');
    editor.profile.configure({ 'remote.extensionKind': { 'foreword.foreword': ['web'] } });
    await editor.restart(undefined, 'Thank you very ');
    await editor.retypeForGhost('m', /^uch/);
    await editor.type('\n\nWe met Quillf');
    await expectInList('Quillfeather');
    await editor.command('Train Model from Corpus');
    await editor.seeMessage(/cannot be trained in a browser/);
  }).timeout(SLOW);

  it('suggests in the commit box', async () => {
    await editor.command('Source Control: Focus on Changes View');
    await editor.page.click('.scm-editor .view-lines');
    await editor.press('Control+A');
    await editor.type('Thank you very ');
    await editor.retypeForGhost('m', /^uch/);
    await editor.page.click('.statusbar-item[id*="foreword"]');
    await eventually(async () => {
      const rows = (await editor.texts('.quick-input-widget .monaco-list-row')).join();
      assert.match(rows, /Turn Off for .*commit box/i);
      assert.doesNotMatch(rows, /for Markdown/);
    });
    await editor.press('Escape');
  }).timeout(SLOW);

  it('lets a workspace in Restricted Mode switch Foreword off, but not on', async () => {
    const cases = [
      [{ 'foreword.enabled': false }, { 'foreword.enabled': true }],
      [{ 'foreword.languages': ['plaintext'] }, { 'foreword.languages': ['markdown'] }],
      [{}, { 'foreword.enabled': false }],
    ];
    for (const [own, workspace] of cases) {
      editor.profile.configureWorkspace(workspace);
      editor.profile.configure({ ...own, 'security.workspace.trust.enabled': true });
      await editor.restart(undefined, 'Thank you very ');
      await editor.page.waitForSelector('.statusbar-item:has-text("Restricted Mode")');
      await editor.seeStatus(/^Foreword: off/);
      await editor.type('m');
      await editor.seeSilence();
    }
  }).timeout(SLOW);

  it("works in Restricted Mode, where a workspace's settings neither name a model nor lift the filter", async () => {
    editor.profile.configureWorkspace({
      'foreword.modelFiles': ['team.fwm'],
      'foreword.filterOffensive': false,
      'foreword.allowedWords': ['bullshit'],
    });
    write(inFolder('team.fwm'), 'This is no model.');
    editor.profile.configure({ 'security.workspace.trust.enabled': true });
    await editor.restart(undefined, 'That is bullshit. It is all bullshit, utter bull');
    await editor.page.waitForSelector('.statusbar-item:has-text("Restricted Mode")');
    await editor.seeStatus(/^Foreword \| Foreword is on/);
    await editor.press('Control+Space');
    assert.doesNotMatch(await editor.seeList(/^bull/), /bullshit/);

    await editor.command('Manage Workspace Trust');
    await editor.page.click('.workspace-trust-editor .monaco-button:text-matches("^Trust", "") >> nth=0');
    await editor.open('md', 'That is bullshit. It is all bullshit, utter bull');
    await editor.seeStatus(/^Foreword: a model failed to load.*team\.fwm: not a Foreword model/);
    await expectInList('bullshit');
  }).timeout(SLOW);
});
