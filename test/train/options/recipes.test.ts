import assert from 'node:assert/strict';
import { RECIPE_NAMES } from '../../../src/train/options/options';
import { assertNear, assertSumsToOne, babble, scoreAfter, trained, wordsAfter } from '../corpora';

describe('the kneser-ney recipe', () => {
  // Too small to estimate discounts from, so they are 0.5, 1 and 1.5.
  // Distinct tokens before each: red 1, blue 1, fox 2, hen 1, </s> 2. That is 7, of which 3.5 are freed for 6 tokens.
  const text = 'red fox\nred fox\nred hen\nblue fox\n';
  const fox = (2 - 1) / 7 + 0.5 / 6;
  const blue = (1 - 0.5) / 7 + 0.5 / 6;

  it('discounts each count, and mixes in how many tokens a word follows', async () => {
    const { model } = await trained(text, { order: 2 });
    const freed = (1 + 0.5) / 3;
    assertNear(scoreAfter(model, 'red', 'fox'), (2 - 1) / 3 + freed * fox);
    assertNear(scoreAfter(model, 'red', 'blue'), freed * blue);
    assertNear(scoreAfter(model, 'unheard', 'fox'), fox);
  });

  it('counts an occurrence in a part of a third of the weight as a third', async () => {
    const { model } = await trained(['red fox\n', 'red hen\n'], { order: 2, weights: [3, 1] });
    // Before each: red 1, fox 1, hen 1/3, </s> 4/3. A third of a count is discounted by a third of 0.5.
    const hen = 1 / 6 / (11 / 3) + 0.5 / 5;
    assertNear(scoreAfter(model, 'red', 'hen'), 1 / 6 / (4 / 3) + 0.5 * hen);
  });
});

describe('the stupid-backoff recipe', () => {
  const text = 'The cat sat. The cat, 2, sat. The cat ran off. The dog sat. The dog sat!\n';

  it('gives relative frequencies, and 0.4 of them for each step back', async () => {
    const { model } = await trained(text, { recipe: 'stupid-backoff' });
    assertNear(scoreAfter(model, 'The cat', 'sat'), 2 / 3);
    assertNear(scoreAfter(model, 'The', 'dog'), 2 / 5);
    // 16 words and 5 sentence ends.
    assertNear(scoreAfter(model, 'The cat', 'dog'), (0.4 ** 3 * 2) / 21);
  });

  it('drops what it saw once, and offers the commonest words when nothing matches', async () => {
    const { model } = await trained(text, { recipe: 'stupid-backoff' });
    assert.equal(model.vocabulary.idOf('ran'), -1);
    assert.deepEqual(wordsAfter(model, 'zebra', 3), ['the', 'sat', 'cat']);
  });

  it('reads a context as it read its corpus: by sentence, without punctuation or numbers', async () => {
    const { model } = await trained(text, { recipe: 'stupid-backoff' });
    assertNear(scoreAfter(model, 'The dog sat. The (7) cat,', 'sat'), 2 / 3);
  });
});

describe('the lookup recipe', () => {
  it('adds up points for longer contexts and higher counts', async () => {
    const { model } = await trained('we like green tea.\nthey like green tea.\ndry green tea.\ngreen fields.\n', {
      recipe: 'lookup',
    });
    assertNear(scoreAfter(model, 'we like green', 'tea'), 9 * Math.log2(2) + 4 * Math.log2(3) + Math.log2(4));
    assertNear(scoreAfter(model, 'we like green', 'fields'), Math.log2(2));
  });

  it('keeps only the five best successors of a context', async () => {
    const text = ['on', 'up', 'in', 'by', 'off', 'out']
      .map((word, index) => `go ${word}.\n`.repeat(index + 1))
      .join('');
    const { model } = await trained(text, { recipe: 'lookup', order: 2 });
    const { ids } = model.contexts.get([model.vocabulary.idOf('go')])!;
    assert.deepEqual(
      Array.from(ids, (id) => model.vocabulary.tokenOf(id)),
      ['by', 'in', 'off', 'out', 'up'],
    );
  });
});

describe('the katz recipe', () => {
  it('discounts by Good-Turing, and backs off with what that frees', async () => {
    const { model } = await trained('ay bee. ay bee. ay cee. dee ee.\n', { recipe: 'katz' });
    // Trigrams: four seen once and two twice, so a count of 1 stays 2·2/4 = 1.
    assertNear(scoreAfter(model, 'ay', 'cee'), 1 / 3);
    // Bigrams: five seen once, two twice, one three times. So 1 becomes 2·2/5, and 2 becomes 3·1/2.
    assertNear(scoreAfter(model, 'bee ay', 'bee'), 1.5 / 3);
    assertNear(scoreAfter(model, 'bee ay', 'cee'), 0.8 / 3);
    assertNear(scoreAfter(model, 'bee ay', 'dee'), (0.7 / 3 / (1 - 3 / 12)) * (1 / 12));
  });
});

describe('the interpolated recipe', () => {
  const text = 'The big red bus.\nA big, red x bus.\nBig red van.\nOld red van.\nOld red van.\n';

  it('adds 0.02 of the bigram to the trigram, with stop words and single letters gone', async () => {
    const { model } = await trained(text, { recipe: 'interpolated', keep: 100 });
    assertNear(scoreAfter(model, 'big the x red', 'bus'), 2 / 3 + 0.02 * (2 / 5));
    assertNear(scoreAfter(model, 'van red', 'van'), 0.02 * (3 / 5));
    assert.equal(model.vocabulary.idOf('the'), -1);
  });

  it('keeps only the top percentile of each order', async () => {
    const { model } = await trained(text, { recipe: 'interpolated', keep: 10 });
    assertNear(scoreAfter(model, 'big red', 'van'), 0.02 * (3 / 5));
    assert.ok(scoreAfter(model, 'big red', 'bus') < 1e-6);
  });
});

describe('the content-words recipe', () => {
  it('ranks every successor of the trigram above those of the bigram', async () => {
    const text = `Big red bus.\n${'The big red van.\n'.repeat(3)}${'Old red wine.\n'.repeat(20)}`;
    const { model } = await trained(text, { recipe: 'content-words' });
    assertNear(scoreAfter(model, 'big and red', 'bus'), 1 / 4);
    assertNear(scoreAfter(model, 'wine red', 'wine'), 20 / 24);
    assert.deepEqual(wordsAfter(model, 'big and red', 3), ['van', 'bus', 'wine']);
  });

  it('takes out words rarer than one in 100,000, so that their neighbours meet', async () => {
    const text = `${'red wine red wine red wine.\n'.repeat(17_000)}${'old bus.\n'.repeat(2)}old quagga van.\nvan.\n`;
    const { model } = await trained(text, { recipe: 'content-words' });
    assert.equal(model.vocabulary.idOf('quagga'), -1);
    assertNear(scoreAfter(model, 'old quagga', 'van'), 1 / 3);
  });
});

describe('every recipe', () => {
  for (const recipe of RECIPE_NAMES) {
    it(`${recipe} fits a tight budget, and says whether its scores are probabilities`, async () => {
      const { model, bytes } = await trained(babble(4000), { recipe, maxSize: 0.006 });
      assert.ok(bytes.length <= 6000);
      assert.equal(model.normalized, recipe === 'kneser-ney' || recipe === 'katz');
      // Katz's backoff weights are large, and a tight budget rounds those by up to a fifth.
      if (model.normalized) assertSumsToOne(model, recipe === 'katz' ? 0.2 : 0.1);
    });
  }
});
