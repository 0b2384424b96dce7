import assert from 'node:assert/strict';
import type { PackedModel } from '../../src/ngram/packed';
import { tokensOf } from '../../src/text/scanner';
import { START } from '../../src/text/tokens';
import { trained } from '../train/corpora';

describe('a packed model', () => {
  let model: PackedModel;
  before(async () => ({ model } = await trained('The cat sat, and the cats sang. The café can close.', { order: 4 })));

  const spell = (ids: ArrayLike<number>) => Array.from(ids, (id) => model.vocabulary.tokenOf(id)).join(' ');
  const idsOf = (text: string) => tokensOf(text).map((token) => model.vocabulary.idOf(token));

  for (const [behaviour, text, context] of [
    ['is at most one token short of the order', 'the cat sat, and', 'sat , and'],
    ['includes the start of the paragraph', 'The cat', '<s> the cat'],
    ['runs on over the end of a sentence', 'cats sang. The', 'sang . the'],
    ['begins after an unknown word', 'the dog sat', 'sat'],
    ['begins after a number if the model has seen none', 'the 3 cats', 'cats'],
    ['passes over an unknown mark', 'and the (cats', 'and the cats'],
    ['starts afresh after an unknown end of a sentence', 'cats sang! The', '<s> the'],
  ]) {
    it(`has a context that ${behaviour}`, () =>
      assert.equal(spell(model.contextOf([START, ...tokensOf(text)])), context));
  }

  it('gives a prefix one range of ids', () => {
    const tokensIn = ([from, to]: readonly number[]) =>
      spell(Array.from({ length: to - from }, (_, index) => from + index));
    assert.deepEqual(
      ['ca', 'cat', 'cb', 'zz'].map((prefix) => tokensIn(model.vocabulary.rangeOf(prefix))),
      ['café can cat cats', 'cat cats', '', ''],
    );
    assert.deepEqual(model.vocabulary.rangeOf(''), [0, model.vocabulary.size]);
  });

  it('is a Map from context to successors', () => {
    assert.equal(spell(model.contexts.get(idsOf('the'))!.ids), 'café cat cats');
    assert.equal(spell(model.contexts.get(idsOf('and the'))!.ids), 'cats');
    assert.equal(model.contexts.get([])!.ids.length, model.vocabulary.size);
    for (const text of ['cat the', 'dog', 'the cat sat,']) assert.equal(model.contexts.has(idsOf(text)), false);
    assert.equal(model.contexts.size, [...model.contexts.keys()].length);
    assert.equal(
      [...model.contexts.values()].reduce((sum, { ids }) => sum + ids.length, 0),
      model.ngrams,
    );
  });
});
