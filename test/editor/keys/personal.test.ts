import assert from 'node:assert/strict';
import { eventually, sleep } from '../driver/eventually';
import { editor } from './editor';

const KITES = 'Red kites circle slowly over the hills.\n\n'.repeat(6);
const settings = () => JSON.parse(editor.profile.settings());

describe("the writer's own words", () => {
  after(() => editor.profile.configureWorkspace({}));

  it('a code span and a wiki link are completed whole', async () => {
    const text = 'Call `beforeRequest` first. See [[Halloween plans]].\n\n';
    await editor.open('md', `${text}Then \`be`);
    await editor.retypeForGhost('f', /^oreRequest/);
    await editor.open('md', `${text}Then `);
    await editor.type('[[Hal');
    await editor.seeGhost(/^loween plans/);
    await editor.press('Tab');
    await editor.seeFile(`${text}Then [[Halloween plans]]`);
  });

  it('a remembered phrase comes with its line breaks, in another file', async () => {
    const phrase = 'Thornquistle Bookbinders\n12 Example Road\nExampletown';
    await editor.open('txt', phrase);
    await editor.press('Control+A');
    await editor.command('Remember This Phrase');
    await eventually(() => assert.deepEqual(settings()['foreword.phrases'], [phrase]));
    await editor.open('md', 'Write to ');
    await editor.type('Thornq');
    await editor.seeGhost(/uistle Bookbinders/);
    await editor.press('Tab');
    await editor.seeFile(`Write to ${phrase}`);
  });

  it('a word is finished in front of another, which stays', async () => {
    await editor.open('md', 'It was a house');
    await editor.press('Control+ArrowLeft');
    await editor.type('beau', 60);
    await editor.seeGhost(/^tiful $/);
    await editor.press('Tab');
    await editor.seeFile('It was a beautiful house');
  });

  it('the list mends a word that is spelled by ear', async () => {
    await editor.open('md', 'I think that it is not ');
    await editor.type('nesesary');
    await editor.press('Control+Space');
    await editor.seeList(/^necessary/);
    await editor.press('Tab');
    await editor.seeFile('I think that it is not necessary');
  });

  it('Ctrl+Right counts towards the saved keystrokes', async () => {
    const saved = async () => Number(/saved: (\d+)/.exec(await editor.seeStatus(/saved/))![1]);
    await editor.open('md', `${KITES}Red kites circle `);
    await editor.type('s');
    await editor.seeGhost(/^lowly over/);
    const before = await saved();
    await editor.press('Control+ArrowRight');
    await editor.seeStatus(new RegExp(`saved: ${before + 4}$`));
  });

  it('with Fewest Keys, accepting adds a space that punctuation and Enter take back', async () => {
    await editor.open('md');
    await editor.menu('Turn On Fewest Keys');
    await eventually(() => assert.equal(settings()['foreword.addSpace'], true));
    let expected = '';
    for (const [typed, next] of [
      ['Call as soon as po', 'now. '],
      ['We went there yester', ', '],
      ['and it was beaut', '\n'],
    ]) {
      await editor.type(typed, 30);
      await editor.seeGhost(/\w $/);
      await sleep(500);
      const ghost = await editor.ghost();
      await editor.press('Tab');
      await editor.type(next, 100);
      expected += typed + (/^\w/.test(next) ? ghost : ghost.trimEnd()) + next;
    }
    await editor.seeFile(expected);
    await editor.menu('Turn Off Fewest Keys');
    await eventually(() => assert.ok(!settings()['foreword.addSpace']));
  });

  it('Never Suggest a Word takes the typed word, not a longer one that is suggested', async () => {
    await editor.open('md', 'Please call me as soon as p');
    await editor.command('Never Suggest a Word');
    await editor.page.waitForSelector('.quick-input-widget .monaco-list-row:has-text("possible")');
    await editor.type('poss');
    await editor.page.waitForSelector('.quick-input-widget .monaco-list-row.focused[aria-label="poss"]');
    await editor.press('Enter');
    await eventually(() => assert.deepEqual(settings()['foreword.blockedWords'], ['poss']));
    await editor.command('Foreword: Allow a Word');
    await editor.pick('poss');
    await eventually(() => assert.equal(settings()['foreword.blockedWords'], undefined));
  });

  it('any word can be typed into Never Suggest a Word, and allowing one that the workspace blocks says so', async () => {
    await editor.open('md', 'We went to the ');
    await editor.command('Never Suggest a Word');
    await editor.pick('zugzwang');
    await eventually(() => assert.deepEqual(settings()['foreword.blockedWords'], ['zugzwang']));
    editor.profile.configureWorkspace({ 'foreword.blockedWords': ['zugzwang'] });
    await eventually(async () => {
      await editor.command('Foreword: Allow a Word');
      await editor.pick('zugzwang');
      await editor.page.waitForSelector('.notification-list-item-message:has-text("stays blocked")', { timeout: 3000 });
    });
    await editor.command('Clear All Notifications');
  });
});
