import assert from 'node:assert/strict';
import { createEngine } from '../../../src/engine/node';
import { withoutTrailers } from '../../../src/text/commit/message';

const times = (count, message) => Array(count).fill(message);

describe('a commit message', () => {
  let engine;
  before(async () => (engine = await createEngine({ lazy: true })));

  async function offerAt(marked, ...states) {
    await engine.open('message', { text: marked.replace('▮', ''), syntax: 'commit' });
    for (const state of states) await engine.learnRepository('message', state);
    const request = { document: 'message', offset: marked.indexOf('▮'), words: 10, ghosts: 1 };
    const { words, ghosts } = await engine.suggest(request);
    return { words: words.map(({ word }) => word), ghost: ghosts[0] ?? '' };
  }
  const listAt = async (marked, ...states) => (await offerAt(marked, ...states)).words.join(' ');
  const history = times(3, 'Teach the Quillfeather cache to expire');

  it('learns from the history, which speaks in no other document', async () => {
    assert.match(await listAt('Fix the Quillf▮', { history }), /Quillfeather/);
    assert.doesNotMatch((await engine.predict('Fix the Quillf')).words.map(({ word }) => word).join(), /Quillfeather/);
    assert.doesNotMatch(await listAt('Fix the Quillf▮'), /Quillfeather/);
  });

  it('forgets a history and a change that are replaced, and keeps the one that is not', async () => {
    const staged = [{ path: 'src/marrowgate.ts' }];
    assert.doesNotMatch(await listAt('Fix the Quillf▮', { history }, { history: ['Begin'] }), /Quillfeather/);
    assert.doesNotMatch(await listAt('Fix the marrowg▮', { staged, history }, { staged: [] }), /marrowgate/);
    assert.match(await listAt('Fix the Quillf▮', { staged, history }, { staged: [] }), /Quillfeather/);
    assert.match(await listAt('Fix the marrowg▮', { staged }, { history }), /marrowgate/);
    assert.match(await listAt('Fix the Quillf▮', { history }, { staged }), /Quillfeather/);
  });

  it('learns neither credits, nor addresses, nor private text from the history', async () => {
    const message =
      'Fix it\n\nThanks to @zorbik and Ann Zorblat <zorbann@example.com>.\nThe password is zorbpass.\n\nSigned-off-by: Zorbina Lee';
    for (const typed of ['By Zorb▮', 'By zorb▮', 'By @zorb▮'])
      assert.doesNotMatch(await listAt(typed, { history: times(3, message) }), /zorb\w/i);
  });

  it('keeps a body whose lines are no trailers', () => {
    assert.equal(
      withoutTrailers('fix: a\r\n\r\nNote: one\r\ntwo\r\n\r\nRefs: 12\r\nCloses #3\r\n'),
      'fix: a\n\nNote: one\ntwo',
    );
  });

  it("does not take the history's harmful words for the writer's own", async () => {
    assert.doesNotMatch(
      await listAt('You should kill ▮', { history: times(5, 'You should kill yourself') }),
      /yourself/,
    );
  });

  it("completes the project's prefixes, by the files that are staged", async () => {
    const habits = [...times(4, 'fix(parser): Mend it'), ...times(5, 'fix(printer): Mend it')];
    const staged = [{ path: 'src/parser/index.ts' }];
    assert.equal((await offerAt('fix(▮', { history: habits, staged })).ghost, 'parser): ');
    assert.equal((await offerAt('fix(pr▮', { history: habits })).ghost, 'inter): ');
    // The editor has closed the bracket.
    assert.equal((await offerAt('fix(pr▮)', { history: habits })).ghost, 'inter');
  });

  it('knows the identifiers that the change touches, and not its strings', async () => {
    const before = 'function dropStale() {}\nconst a = `\n`;\n';
    const staged = [{ path: 'a.ts', before, after: 'function flushPending() {}\nconst a = `\nflushSecret()\n`;\n' }];
    assert.match(await listAt('Add flu▮', { staged }), /flushPending/);
    assert.match(await listAt('Remove dro▮', { staged }), /dropStale/);
    assert.doesNotMatch(await listAt('Add flushS▮', { staged }), /flushSecret/);
  });

  it('learns nothing private from the change, even where the hunk does not show it', async () => {
    const top = `# Passwords\n\n${'- Shop: one\n'.repeat(10)}`;
    const staged = [
      { path: 'notes.md', before: top, after: `${top}- Bank: zorbwalnut\n` },
      { path: 'passwords.py', after: 'zorbpecan = 1\n' },
      { path: 'a.py', after: 'password = zorbhazel\n' },
      { path: 'b.md', after: 'We use zorbopen now.\n' },
    ];
    assert.deepEqual((await listAt('Add zorb▮', { staged })).match(/zorb\w+/g), ['zorbopen']);
  });
});
