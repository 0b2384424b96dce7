import assert from 'node:assert/strict';
import { createEngine } from '../../src/engine/node';
import { offerAt, predictorWith, Writer } from './writer';

const NOTES = `We call \`beforeRequest\` with max_retries, now targeting v1.14.2 on Node.js today.
See [[Halloween plans]] and #budget, and ask @twilliams [@crone2019], as Smith et al. (2021) did. Run \`npm run lint\` too.`;

const LITERALS = [
  ['Then use `bef▮', 'oreRequest'],
  ['Then use `bef▮`', 'oreRequest'],
  ['Then use `npm r▮`', 'un lint'],
  ['Then set max_r▮', 'etries'],
  ['Then set `max_r▮', 'etries'],
  ['We moved to v1.▮', '14.2'],
  ['It runs on Node.▮', 'js'],
  ['It is in [[Hal▮', 'loween plans'],
  ['It is in [[Halloween p▮]]', 'lans'],
  ['File it under #bu▮', 'dget'],
  ['Thanks to @tw▮', 'illiams'],
  ['It is known [@cro▮', 'ne2019'],
  ['According to Smith et al. (▮', '2021)'],
];

async function after(learned, text, options = {}) {
  const engine = await createEngine({ lazy: true, ...options });
  for (const note of learned) await engine.learn(typeof note === 'string' ? { text: note } : note);
  return engine.predict(text);
}

describe('literals', () => {
  for (const [typed, rest] of LITERALS) {
    it(`completes ${typed} from the document, and offers no word of the language`, async () => {
      const { ghost, list } = await offerAt(`${NOTES}\n\n${typed}`);
      assert.equal(ghost, rest);
      assert.ok(
        list.words.length > 0 && list.words.every(({ word, origin }) => NOTES.includes(word) && origin === 'document'),
      );
    });
  }

  it('completes them from the workspace, and not before they have been used', async () => {
    const [used, fresh] = [await createEngine({ lazy: true }), await createEngine({ lazy: true })];
    await used.learn({ text: NOTES });
    for (const [marked, rest] of LITERALS) {
      const typed = marked.split('▮')[0];
      assert.deepEqual([(await used.predict(typed)).ghost, (await fresh.predict(typed)).ghost], [rest, ''], typed);
    }
  });

  it('never stops in the middle of one', async () => {
    const writer = new Writer(
      await predictorWith({ eagerness: 'eager' }),
      `${'We are now targeting v1.14.2 for it. '.repeat(3)}We are ▮`,
    );
    const ghosts = [];
    for (const key of 'now targeting v') ghosts.push((await writer.type(key).offer()).ghost);
    assert.ok(ghosts.every((ghost) => !/v?1(\.|\.14)?$/.test(ghost)) && ghosts.at(-1) === '1.14.2', String(ghosts));
  });

  it('forgets one that is deleted, and does not offer the one that the cursor is in', async () => {
    const writer = new Writer(await predictorWith(), 'Use #budget here, and #bu▮');
    writer.document.edit({ from: 4, to: 11, text: 'nothing' });
    assert.equal((await writer.offer()).ghost, '');
    assert.equal((await offerAt('See [[Halloween▮ plans]] now')).ghost, '');
  });

  it('stays out of blocks of code, addresses and the targets of links', async () => {
    const used = 'Use `max_retries` at https://example.org/max_retries or ann@example.org, in src/max_retries.ts.\n\n';
    for (const place of ['```\nmax_r▮', '    max_r▮', '[a](max_r▮', 'https://exa▮', 'ann@exa▮', 'src/max_r▮']) {
      assert.deepEqual((await offerAt(used + place)).words, [], place);
    }
    assert.equal((await offerAt('```\nmax_retries\n```\n\nSet max_r▮')).ghost, '');
  });

  it('keeps secrets, private places and identifiers where they are', async () => {
    for (const secret of ['The key is `ghp_a1B2c3D4e5F6g7H8`', 'password: `ghp_tulip`']) {
      assert.deepEqual((await offerAt(`${secret}\n\nUse \`ghp▮`)).words, []);
    }
    for (const [note, typed] of [
      ['## Passwords\n\n- Bank: `blue_tulip`', 'Use `blue_'],
      ['%% ask @zorvath %%', 'Ask @zo'],
      ['The booking is `ref_fluffy99`.', 'Use `ref_'],
      ['The box is at 192.168.17.4 now.', 'Try 192.1'],
    ]) {
      assert.deepEqual((await after([note], typed)).words, [], note);
    }
    assert.equal((await after(['Use `ref_fluffy99`.', 'See `ref_fluffy99`.'], 'Use `ref_')).ghost, 'fluffy99');
  });

  it('offers none with a blocked word in it', async () => {
    assert.equal((await offerAt('Use #budget here, and #bu▮', { blockedWords: ['budget'] })).ghost, '');
  });
});

describe('a signature', () => {
  const letter = (body, end = '\n') => ({
    syntax: 'plain',
    text: `${body}\n\nKind regards,\nZora Quill\nHead of Sales\n`.replaceAll('\n', end),
  });
  const letters = [letter('Thank you for the order.'), letter('The goods left today.', '\r\n')];

  it('comes with its line breaks, from any of its lines', async () => {
    assert.equal((await after(letters, 'See you soon.\n\nKind r')).ghost, 'egards,\nZora Quill\nHead of Sales');
    assert.equal((await after(letters, 'See you soon.\n\nKind regards,\nZ')).ghost, 'ora Quill\nHead of Sales');
    assert.equal((await after(letters, 'See you soon.\n\nYours,\nZor')).ghost, 'a Quill\nHead of Sales');
  });

  it('is learned from one letter, but not from any note that ends in short lines', async () => {
    assert.match((await after(letters.slice(0, 1), 'See you soon.\n\nKind regar')).ghost, /\nZora Quill/);
    const notes = ['Shopping list\nMilk\nEggs\n', 'Shopping today\nand more\n', 'Shopping today\nand more\n'];
    const saved = notes.map((text) => ({ syntax: 'plain', text }));
    for (const typed of ['Shopping li', 'Shopping to']) assert.doesNotMatch((await after(saved, typed)).ghost, /\n/);
  });

  it('is never joined into one line, and leaves an empty line to Tab', async () => {
    assert.doesNotMatch((await after(letters, 'Please write to Zora Q', { eagerness: 'eager' })).ghost, /Head/);
    assert.equal((await after(letters, 'Kind regards,\n')).ghost, '');
  });
});

describe('a remembered phrase', () => {
  const phrases = [
    'Annabel Quill-Jones',
    'Kind regards,\r\nAnnabel',
    'The Old Rectory',
    '42 Larkspur Lane',
    'annabel@example.org',
  ];
  const ghostAt = async (text) => (await offerAt(text, { phrases })).ghost;

  it('is offered from its first letters', async () => {
    assert.equal(await ghostAt('This is from Ann▮ to you'), 'abel Quill-Jones');
    assert.equal(await ghostAt('See you.\n\nKi▮'), 'nd regards,\nAnnabel');
    assert.equal(await ghostAt('We live at 42▮'), ' Larkspur Lane');
    assert.equal(await ghostAt('Write to annabel@▮'), 'example.org');
  });

  it('waits while those letters start a common word, and is in the list meanwhile', async () => {
    const { ghost, words } = await offerAt('Th▮', { phrases });
    assert.ok(!ghost.includes('Rectory') && words.includes('The Old Rectory'));
    assert.equal(await ghostAt('The O▮'), 'ld Rectory');
  });

  it('breaks no line apart, and stays out of code', async () => {
    assert.doesNotMatch(await ghostAt('Ki▮ and more'), /\n/);
    assert.equal(await ghostAt('```\nAnn▮'), '');
  });
});
