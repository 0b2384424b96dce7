import assert from 'node:assert/strict';
import { shareableProse } from '../../../src/text/private/shareable';
import { predictorWith, Writer } from '../writer';

/** What is offered when the large model is all but sure of one word, and the texts that it was given. */
async function insisting(word, marked, preferences = {}, notes = []) {
  const read = [];
  async function score({ before, continuation, candidates }) {
    read.push(before.text);
    const proposals = continuation.length > 0 ? [] : [word];
    const scoreOf = (token) => [token, { probability: proposals.includes(token) ? 0.95 : 1e-4, checked: 1 }];
    return { tokens: new Map([...candidates, ...proposals].map(scoreOf)), proposals, mass: 1, unknown: 0 };
  }
  const predictor = await predictorWith(preferences);
  predictor.models.large = { languages: ['en'], open: () => score };
  for (const note of notes) predictor.workspace.add(note, shareableProse(note, 'markdown'));
  return { ...(await new Writer(predictor, marked).offer()), read };
}

describe("the large model's words", () => {
  it('are offered, though no other layer proposed them', async () => {
    const { words, ghost } = await insisting('skillet', 'We heat the oil in a large ▮');
    assert.deepEqual([words[0], ghost], ['skillet', 'skillet']);
  });

  for (const [kind, word, marked, preferences] of [
    ['a fragment', 'skil', 'We heat the oil in a large ▮'],
    ['a name that it made up', 'zorvathia', 'We went on to the town of ▮'],
    ['an obscenity', 'fucking', 'That was a really f▮'],
    ['self-harm', 'myself', 'Some days I want to kill ▮'],
    ['a blocked word', 'skillet', 'We heat the oil in a large ▮', { blockedWords: ['skillet'] }],
    ['a secret', 'tulipwoodshed', 'password: tulipwoodshed\n\nWe then typed in tul▮'],
    ['in the other spelling', 'favorite', 'The colour of the harbour is my ▮'],
  ]) {
    it(`are not offered if ${kind}`, async () => {
      const { words, ghosts, read } = await insisting(word, marked, preferences);
      assert.ok(read.length > 0);
      assert.doesNotMatch([...words, ...ghosts].join(' '), new RegExp(`\\b${word}\\b`, 'i'));
    });
  }

  it('come from a text without its secrets', async () => {
    const { read } = await insisting('it', 'password: Tulip9x!q\n\nWe then typed ▮');
    assert.equal(read[0], 'password:…\n\nWe then typed ');
  });

  it('come after the latest notes, without what is private in them', async () => {
    const notes = [
      'We met at the (old) town hall, and it was a well-run day.',
      'She lives at 42 Larkspur Lane with her cat.\n\nMy password is tulipwoodshed.\n\nThat is all for now.',
    ];
    const [read] = (await insisting('it', 'We then typed ▮', {}, notes)).read;
    assert.ok(read.startsWith(`${notes[0]}\n\nShe lives at`), read);
    assert.ok(read.endsWith('That is all for now.\n\nWe then typed '), read);
    assert.doesNotMatch(read, /42|Larkspur|tulip/);
  });

  it('do not come after notes in another language', async () => {
    const notes = ['Wir haben uns im alten Rathaus getroffen, und es war ein schöner Tag.'];
    const text = 'It was the best of the things that we had ';
    assert.equal((await insisting('seen', `${text}▮`, {}, notes)).read[0], text);
  });

  it('are not asked for outside prose, or when adapting is off', async () => {
    assert.deepEqual((await insisting('skillet', 'We ran `a large ▮`')).read, []);
    assert.deepEqual((await insisting('skillet', 'We heat a large ▮', { adapt: false })).read, []);
  });
});
