import assert from 'node:assert/strict';
import { contributes } from '../../../package.json';
import { allCommandsOf } from '../../../src/editor/command-runner';
import { DEFAULT_SETTINGS } from '../../../src/editor/settings';
import { eventually } from '../driver/eventually';
import { configure, ghostsIn, run, session, tidy, wordsAt, wordsIn, write } from './window';

const speaks = async (language?: string) => (await wordsAt('Thank you very m▮', language)).includes('much');

describe('commands and settings', () => {
  afterEach(tidy);

  it('are the same in the manifest and in the code', async () => {
    const implemented = Object.keys(allCommandsOf(await session())).map((name) => `foreword.${name}`);
    assert.deepEqual(implemented.sort(), contributes.commands.map(({ command }) => command).sort());
    const declared = Object.entries(contributes.configuration.properties);
    const defaults = declared.map(([name, { default: value }]) => [name.replace('foreword.', ''), value]);
    assert.deepEqual(Object.fromEntries(defaults), DEFAULT_SETTINGS);
  });

  for (const command of ['toggle', 'toggleWorkspace']) {
    it(`${command} turns suggestions off and on at once`, async () => {
      await run(command);
      assert.equal(await speaks(), false);
      await run(command);
      assert.equal(await speaks(), true);
    });
  }

  it('turns on in one workspace while off everywhere else, until it is turned off everywhere', async () => {
    await configure('foreword.enabled', false);
    await run('toggleWorkspace');
    assert.equal(await speaks(), true);
    await run('toggle');
    assert.equal(await speaks(), false);
  });

  it('turns one language off and leaves the others on', async () => {
    await run('toggleLanguage', 'markdown');
    assert.deepEqual([await speaks('markdown'), await speaks('plaintext')], [false, true]);
    await run('toggleLanguage', 'markdown');
  });

  it('snoozes, and wakes when told to', async () => {
    await run('snooze', 5);
    assert.equal(await speaks(), false);
    await run('snooze');
    assert.equal(await speaks(), true);
  });

  it('passes the eagerness on', async () => {
    const ghosts = async () => String(await ghostsIn(await write('What are you waiting f▮')));
    await configure('foreword.eagerness', 'quiet');
    assert.equal(await ghosts(), '');
    await run('setEagerness', 'eager');
    await eventually(async () => assert.match(await ghosts(), /or/));
  });

  it("never suggests a blocked word, whatever the workspace's list says, until it is allowed", async () => {
    await configure('foreword.blockedWords', ['many'], false);
    await configure('foreword.allowedWords', []);
    await run('blockWord', 'Much');
    const editor = await write('Thank you very m▮');
    assert.doesNotMatch(String([await wordsIn(editor), await ghostsIn(editor)]), /\b(much|uch|many)\b/);
    await run('allowWord', 'much');
    assert.equal(await speaks(), true);
  });

  it('offers an obscenity from the document only once the filter is off', async () => {
    const text = 'That is bullshit. It is all bullshit, utter bulls▮';
    assert.ok(!(await wordsAt(text)).includes('bullshit'));
    await run('toggleOffensiveFilter');
    assert.ok((await wordsAt(text)).includes('bullshit'));
    await run('toggleOffensiveFilter');
  });

  it('puts nothing in a list that opens unasked while Enter accepts, until Enter is made safe', async () => {
    await configure('editor.quickSuggestions', { other: 'on' }, true, 'markdown');
    await configure('editor.acceptSuggestionOnEnter', 'smart', true, 'markdown');
    assert.equal(await speaks(), false);
    await run('keepEnterForNewLines');
    assert.equal(await speaks(), true);
  });

  it('carries on with settings of the wrong type', async () => {
    await configure('foreword.eagerness', 'constructor');
    await configure('foreword.blockedWords', [1, null]);
    await configure('foreword.exclude', 7);
    assert.match(String(await ghostsIn(await write('Thank you very m▮'))), /^uch/);
  });
});
