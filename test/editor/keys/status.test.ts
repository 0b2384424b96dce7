import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../driver/eventually';
import { write } from '../driver/profile';
import { editor } from './editor';

async function expectSilence(status: RegExp): Promise<void> {
  await editor.seeStatus(status);
  await editor.type('\n\nThank you very m');
  await editor.seeSilence();
}

describe('the status bar', () => {
  after(() => editor.profile.configureWorkspace({}));

  it('says that it is silent in code, and speaks again after it', async () => {
    await editor.open('md', '```\n');
    await expectSilence(/^Foreword: in code/);
    await editor.type('\n```\n\nThank you very m');
    await editor.seeGhost(/^uch/);
    await editor.seeStatus(/^Foreword \| Foreword is on/);
  });

  it('says that a language has no model, and offers to train one', async () => {
    await editor.open('md', 'Habari za asubuhi rafiki yangu, asante sana ');
    await editor.seeStatus(/^Foreword: no model/);
    await editor.menu('Train a Model for This Language');
    await editor.page.waitForSelector('.quick-input-title:has-text("learn from")');
    await editor.press('Escape');
  });

  it('counts the keystrokes that were saved', async () => {
    const saved = async () => Number(/saved: (\d+)/.exec(await editor.seeStatus(/saved/))![1]);
    await editor.open('md', 'Please call me as soon as ');
    await editor.type('p');
    const [ghost, before] = [await editor.seeGhost(/^ossible/), await saved()];
    await editor.press('Tab');
    await editor.seeStatus(new RegExp(`saved: ${before + ghost.length - 1}$`));
  });

  for (const [off, status, on] of [
    [['Snooze', '30 minutes'], /^Foreword: snoozed/, 'End Snooze'],
    [['Turn Off for Markdown'], /^Foreword: off for Markdown/, 'Turn On for Markdown'],
    [['Turn Off Everywhere'], /^Foreword: off \|/, 'Turn On Everywhere'],
  ] as const) {
    it(`has "${off[0]}" in its menu, and says so afterwards`, async () => {
      await editor.open('md');
      await editor.menu(off[0]);
      if (off[1]) await editor.pick(off[1]);
      await expectSilence(status);
      await editor.seeFile('\n\nThank you very m');
      await editor.menu(on);
      await editor.seeStatus(/^Foreword \| Foreword is on/);
    });
  }

  it('keeps the list open from one choice, with Enter still making a new line', async () => {
    await editor.open('md', 'Please call me as soon');
    await editor.menu('Keep the List Open');
    await eventually(async () => {
      await editor.type(' ');
      await editor.seeList(/^as/, 2000).catch(async (error) => {
        await editor.press('Backspace');
        throw error;
      });
    });
    await editor.type('as p');
    await editor.seeList(/^possible/);
    await editor.type('\n- ');
    await editor.seeSilence();
    await editor.seeFile('Please call me as soon as p\n- ');
    await editor.menu('Open the List Only on Request');
    await eventually(() => assert.doesNotMatch(editor.profile.settings(), /quickSuggestions|OnEnter|\[markdown\]/));
  });

  it('leaves all settings as they were once the open list is closed, after a restart and a change of languages', async () => {
    const shared = join(editor.profile.folder, '.vscode', 'settings.json');
    const sharedText = '{\n  // Ours\n  "[plaintext]": { "editor.quickSuggestions": { "other": "off" } }\n}\n';
    write(shared, sharedText);
    editor.profile.configure({
      '[plaintext]': { 'editor.acceptSuggestionOnEnter': 'smart', 'editor.quickSuggestions': { strings: 'off' } },
      '[markdown][latex]': { 'editor.acceptSuggestionOnEnter': 'on' },
    });
    const settings = () => ({ ...JSON.parse(editor.profile.settings()), 'foreword.languages': undefined });
    const before = settings();
    await editor.restart();
    await editor.menu('Keep the List Open');
    await eventually(() => assert.ok(settings()['[git-commit]']['editor.quickSuggestions']));
    await editor.menu('Turn Off for Markdown');
    await eventually(() => assert.equal(settings()['[markdown]'], undefined));
    await editor.menu('Turn On for Markdown');
    await eventually(() => assert.ok(settings()['[markdown]']['editor.quickSuggestions']));
    await editor.open('txt', 'Please call me as soon as ');
    await editor.type('p');
    await editor.seeList(/^possible/);
    await editor.seeFile('Please call me as soon as p');
    await editor.restart();
    await editor.menu('Open the List Only on Request');
    await eventually(() => assert.deepEqual([settings(), readFileSync(shared, 'utf8')], [before, sharedText]));
    editor.profile.configure({});
    editor.profile.configureWorkspace({});
    await editor.restart();
  }).timeout(400_000);

  it('is still snoozed after a reload', async () => {
    await editor.open('md');
    await editor.menu('Snooze');
    await editor.pick('8 hours');
    await editor.seeStatus(/^Foreword: snoozed/);
    await Promise.all([editor.page.waitForEvent('load'), editor.command('Reload Window')]);
    await editor.restart();
    await editor.seeStatus(/^Foreword: snoozed/);
    await editor.menu('End Snooze');
    await editor.seeStatus(/^Foreword \| Foreword is on/);
  }).timeout(240_000);

  it("offers the safe setting where the writer's own would let Enter accept", async () => {
    await editor.open('md', 'Please call me as soon as ');
    editor.profile.configureWorkspace({ '[markdown]': { 'editor.quickSuggestions': { other: 'on' } } });
    await editor.seeStatus(/^Foreword: not in the list/);
    await editor.type('p');
    // The list that opens is the editor's own, of words in the document.
    await editor.press('Control+Space');
    await editor.page.waitForSelector('.suggest-widget.visible .monaco-list-row');
    assert.deepEqual(await editor.list(), []);
    await editor.press('Escape');
    await editor.menu('Keep Enter for New Lines');
    await editor.seeStatus(/^Foreword \|/);
    await editor.type('o');
    await editor.seeList(/^possible/);
    await editor.type('\n');
    await editor.seeFile('Please call me as soon as po\n');
  });
});
