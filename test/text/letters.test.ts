import assert from 'node:assert/strict';
import { slipOf } from '../../src/text/letters';
import { wordAround } from '../../src/text/word-around';

describe('slips', () => {
  for (const [typed, word, slip] of [
    ['resu', 'résumé', 'accent'],
    ['theyre', "they're", 'accent'],
    ['recie', 'receive', 'edit'],
    ['acommo', 'accommodate', 'edit'],
    ['definat', 'definitely', 'edit'],
    ['untill', 'until', 'edit'],
    ['rece', 'receive', undefined],
    ['rxcxive', 'receive', undefined],
  ]) {
    it(`takes ${typed} for ${word} with ${slip ?? 'no'} slip`, () => assert.equal(slipOf(typed, word), slip));
  }
});

describe('the word around a cursor', () => {
  for (const [marked, word] of [
    ['a won▮derful day', 'wonderful'],
    ["she couldn'▮", "couldn'"],
    ["said 'some▮", 'some'],
    ['long-s▮', 's'],
    ['x 𐐀𐐁▮ y', '𐐀𐐁'],
    ['end. ▮', ''],
  ]) {
    it(`is "${word}" in ${marked}`, () => {
      const view = marked.replace('▮', '');
      const { from, to } = wordAround(view, marked.indexOf('▮'));
      assert.equal(view.slice(from, to), word);
    });
  }
});
