import assert from 'node:assert/strict';
import { Hold } from '../../src/predict/ghost/hold';
import { ProseDocument } from '../../src/text/prose/document';

describe('the hold on ghost text', () => {
  const setUp = () => {
    const [prose, hold] = [new ProseDocument('plain'), new Hold()];
    const answer = (ghost, typed) => {
      hold.show(prose, prose.length, { words: [{ text: ghost, word: ghost, probability: 1 }] });
      prose.edit({ from: prose.length, to: prose.length, text: typed });
      return hold.remainder(prose, prose.length);
    };
    return { prose, hold, answer };
  };

  it('grows cautious after several ghost texts are ignored, until one is taken', () => {
    const { hold, answer } = setUp();
    const prices = { tab: 3, miss: 2, look: 0.5 };
    for (let miss = 0; miss < 3; miss++) answer('word', 'x');
    assert.deepEqual(hold.cautious(prices), prices);
    for (let miss = 0; miss < 3; miss++) answer('word', 'x');
    assert.ok(hold.cautious(prices).miss > 1.5 * prices.miss);
    answer('word', 'word');
    assert.deepEqual(hold.cautious(prices), prices);
  });

  it('lets go when the text before it changes', () => {
    const { prose, hold, answer } = setUp();
    answer('', 'as po');
    assert.equal(answer('ssible', 's').words[0].text, 'sible');
    prose.edit({ from: 3, to: 4, text: 'b' });
    assert.equal(hold.remainder(prose, prose.length), undefined);
  });
});
