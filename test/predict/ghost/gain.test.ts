import assert from 'node:assert/strict';
import { chooseGhost, PRICES } from '../../../src/predict/ghost/gain';
import { textOfGhost } from '../../../src/predict/suggestions';

const candidate = (words, later = []) => ({
  words: Object.entries(words).map(([text, probability]) => ({ text, word: text.trim(), probability })),
  later,
});
const chosen = (candidates, eagerness = 'balanced') => {
  const ghost = chooseGhost(candidates, PRICES[eagerness]);
  return ghost.withheld?.reason ?? textOfGhost(ghost);
};

describe('the choice of ghost text', () => {
  it('asks less of a long word than of a short one', () => {
    assert.equal(chosen([candidate({ formation: 0.45 })]), 'formation');
    assert.equal(chosen([candidate({ uch: 0.45 })]), 'unlikely');
    assert.equal(chosen([candidate({ uch: 0.99 })]), 'uch');
  });

  it('shows two letters only to the eager, and one to nobody', () => {
    assert.equal(chosen([candidate({ he: 1 })]), 'too short');
    assert.equal(chosen([candidate({ he: 0.5 })], 'eager'), 'he');
    assert.equal(chosen([candidate({ e: 1 })], 'eager'), 'too short');
  });

  it('prefers a long word to a likelier one that saves nothing', () => {
    assert.equal(chosen([candidate({ e: 0.55 }), candidate({ erefore: 0.45 })]), 'erefore');
  });

  it('shows a short word for the sake of the phrase that it begins, and cuts that where it grows doubtful', () => {
    assert.equal(chosen([candidate({ s: 0.9, ' soon': 0.9, ' as': 0.95, ' I': 0.2 })]), 's soon as');
  });

  it('waits for a letter that would settle a doubt, but not for one that would leave it', () => {
    assert.equal(chosen([candidate({ formation: 0.35 }, [0.99])]), 'early');
    assert.equal(chosen([candidate({ formation: 0.35 }, [0.36])]), 'formation');
  });

  it('names the probability at which a withheld word would be shown', () => {
    const { needed } = chooseGhost([candidate({ ould: 0.1 })], PRICES.balanced).withheld;
    assert.equal(chosen([candidate({ ould: needed - 0.01 })]), 'unlikely');
    assert.equal(chosen([candidate({ ould: needed + 0.01 })]), 'ould');
  });
});
