import assert from 'node:assert/strict';
import { createEngine } from '../../../src/engine/node';

describe("a source file's names", () => {
  let engine;
  before(async () => (engine = await createEngine({ lazy: true })));

  async function offerAt(marked, language = 'typescript') {
    await engine.open('file', { text: marked.replace('▮', ''), syntax: `source:${language}` });
    const { words, ghosts } = await engine.suggest({
      document: 'file',
      offset: marked.indexOf('▮'),
      words: 5,
      ghosts: 1,
    });
    return { words: words.map(({ word }) => word), ghost: ghosts[0] ?? '' };
  }

  it('include that of the function below a doc comment', async () => {
    const { words } = await offerAt('func DrainPool() {}\n\n// Dr▮\nfunc DrainQueue() {}\n', 'go');
    assert.equal(words[0], 'DrainQueue');
  });

  it('are completed nearest first', async () => {
    const far = `let retry_count;\n${'let other;\n'.repeat(600)}`;
    const { words, ghost } = await offerAt(`${far}// It stops at retry_▮\nlet retry_limit;\n`);
    assert.deepEqual([words, ghost], [['retry_limit', 'retry_count'], 'limit']);
  });

  it('are completed from any distance', async () => {
    const { ghost } = await offerAt(`let flushPending;\n${'let other;\n'.repeat(600)}// See flushP▮\n`);
    assert.match(ghost, /^ending/);
  });

  it('are completed in a code span, however plain', async () => {
    assert.equal((await offerAt('def a(threshold):\n    """Stops at `thr▮`."""\n', 'python')).ghost, 'eshold');
  });

  it('make the words in them likelier', async () => {
    const [near, none] = [
      await offerAt('// Loads the ma▮\nfunction loadManifest() {}'),
      await offerAt('// Loads the ma▮\n'),
    ];
    assert.equal(near.words[0], 'manifest');
    assert.notEqual(none.words[0], 'manifest');
  });

  it('include the one that a doc tag describes', async () => {
    const { words } = await offerAt('/** @param pollInterval the poll i▮ */\n');
    assert.equal(words[0], 'interval');
  });

  it('never come from a string, or from the value of a setting', async () => {
    for (const [text, language] of [
      ['// It is zebr▮\nconst a = "zebraQuilt";', 'typescript'],
      ['; It is zebr▮\na = zebraQuilt', 'ini'],
      ['# It is zebr▮\nENV A zebraQuilt', 'dockerfile'],
    ])
      assert.doesNotMatch((await offerAt(text, language)).words.join(), /zebraQuilt/i);
  });

  it('stand beside no remembered phrase of several lines, which would run out of the comment', async () => {
    await engine.configure({ phrases: ['Kind regards,\nAnn', 'Kindling Labs'] });
    const { words } = await offerAt('// Kind▮');
    await engine.configure({ phrases: [] });
    assert.deepEqual([words.includes('Kindling Labs'), words.join().includes('\n')], [true, false]);
  });

  it('are not offered in code', async () => {
    assert.deepEqual(await offerAt('let retry_limit;\n// Uses retry_limit.\nretry_▮'), { words: [], ghost: '' });
  });
});
