import assert from 'node:assert/strict';
import fc from 'fast-check';
import { RequestQueue } from '../../../src/neural/transformer/request-queue';
import { installTiny, load, plainForward, tokenOf } from '../../large/tiny';

const requestFor = (text, typed = '', more = {}) => ({
  before: { text, tokens: [] },
  continuation: [],
  typed,
  candidates: [`${typed.toLowerCase()}he`],
  proposes: true,
  deadline: Infinity,
  ...more,
});

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

const assertNear = (found, expected) =>
  assert.ok(Math.abs(found - expected) <= 0.01 * expected, `${found} is not ${expected}`);

describe('a transformer as a model of words', () => {
  let path, model, pieces, read;
  const score = (...input) => finish(model.score(requestFor(...input)));
  before(async () => (path = await installTiny()));
  beforeEach(async () => {
    const loaded = await load(path);
    ({ model, pieces } = loaded);
    const forward = loaded.transformer.forward.bind(loaded.transformer);
    read = 0;
    loaded.transformer.forward = (steps) => forward(steps, (read += steps.length));
  });

  it('gives a word the probability of its pieces, times that of its ending there', () => {
    const context = pieces.encode('in a');
    const word = tokenOf(' a');
    const expected = plainForward(context)[word] * pieces.boundary(plainForward([...context, word]));
    assertNear(score('in a ', 'a', { candidates: ['a'] }).tokens.get('a').probability, expected);
  });

  it('counts every piece that agrees with the typed letters, in either case', () => {
    const next = plainForward(pieces.encode('in a'));
    const sum = (...texts) => texts.reduce((total, text) => total + next[tokenOf(text)], 0);
    assertNear(score('in a ', 't').mass, sum(' t', ' the', ' then') + 0.02 * sum(' T', ' The'));
  });

  it('proposes only words that have the typed letters, with no space or digit in them', () => {
    for (const typed of ['', 't', 'Th', 'muc', 'an']) {
      const { proposals } = score('Then, 12 in a ', typed);
      assert.ok(proposals.length > 0);
      for (const word of proposals) assert.match(word, new RegExp(`^(?=${typed.toLowerCase()})[\\p{L}']+$`, 'u'));
    }
  });

  it('answers the same whatever it was asked before', async () => {
    const fresh = (await load(path)).model;
    const text = fc.array(fc.constantFrom('the ', 'then ', 'much, ', 'a\n\n', 'ré ', '  '), { maxLength: 8 });
    const question = fc.tuple(
      text.map((words) => words.join('')),
      fc.constantFrom('', 't', 'mu'),
    );
    fc.assert(
      fc.property(fc.array(question, { minLength: 2, maxLength: 4 }), (questions) => {
        const last = questions.map((asked) => score(...asked)).at(-1);
        fresh.reader.forget();
        assertNear(last.mass, finish(fresh.score(requestFor(...questions.at(-1)))).mass);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('reads nothing twice, and either kind of line end alike', () => {
    const first = score('in the\nrain ', 't');
    read = 0;
    assert.deepEqual([score('in the\r\nrain ', 't'), read], [first, 0]);
  });

  it('slides along a long text without reading it again or running out of slots', () => {
    let text = '';
    for (let word = 0; word < 300; word++) {
      text += `${1e6 + word} `;
      read = 0;
      const { mass } = score('', 't', { before: { text: text.slice(-1000), isCut: text.length > 1000, tokens: [] } });
      assert.ok(mass > 0 && read < 20, `${read} tokens were read at word ${word}`);
    }
  });

  it('guesses no further once its time is up', () => {
    score('in a');
    read = 0;
    const { tokens } = score('in a ', 't', { deadline: 0 });
    assert.deepEqual([read, tokens.get('the').checked, tokens.get('the').probability > 0], [0, 0, true]);
  });

  it('after a jump reads a little at once, the rest behind it, and then nothing', async () => {
    const text = Array.from({ length: 60 }, (_, number) => `${number} the `).join('');
    score(text, 't', { deadline: 0 });
    assert.equal(read, 24);
    while (model.reader.readBehind());
    read = 0;
    const { mass } = score(text, 't', { deadline: 0 });
    assert.deepEqual([read, model.reader.readBehind()], [0, false]);
    assertNear(mass, finish((await load(path)).model.score(requestFor(text, 't'))).mass);
  });

  it('drops a request when the writer has typed on, unless it has no deadline', async () => {
    const queue = new RequestQueue(model, async () => {});
    const deadlines = [Infinity, 1e12, 1e12];
    const answers = await Promise.all(
      deadlines.map((deadline) => queue.run('score', 0, requestFor('a ', 't', { deadline }))),
    );
    assert.deepEqual(answers.map(Boolean), [true, false, true]);
  });
});
