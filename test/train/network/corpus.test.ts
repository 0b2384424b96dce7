import assert from 'node:assert/strict';
import { pairOf } from '../../../src/neural/lstm/data';
import { buildCorpus } from '../../../src/train/network/corpus';
import { Negatives } from '../../../src/train/network/negatives';
import { seeded } from '../../../src/train/random';
import { runsOf } from '../../../src/train/network/schedule';
import { TINY, viewOf } from './tiny';

describe("the network's training text", () => {
  it("prefers a word of many sources to one source's jargon, which it reads as unknown", () => {
    const { lexicon, sources } = buildCorpus(
      ['pod pod pod pod Tea', 'tea', 'tea'].map((view) => viewOf(view)),
      { tokens: 3, endings: 0, pairs: 0 },
    );
    assert.deepEqual(lexicon.tokens, ['<s>', '<unk>', 'tea']);
    assert.deepEqual([...sources[0]], [0, 1, 1, 1, 1, 2]);
  });

  it('reads a rare word as its longest common ending', () => {
    const { lexicon, sources } = buildCorpus([viewOf('a a hiking biking baking sing song ox')], {
      tokens: 3,
      endings: 3,
      pairs: 0,
    });
    const text = Array.from(sources[0], (id) => lexicon.tokens[id]).join(' ');
    assert.equal(text, '<s> a a <unk>ing <unk>ing <unk>ing <unk>ng <unk>ng <unk>');
  });

  it('gives embeddings to the commonest bigrams', () => {
    const { tokens, pairs } = buildCorpus([viewOf('a b c a b d a b c')], { tokens: 10, endings: 0, pairs: 1 }).lexicon;
    const rowOf = (first: string, second: string) => pairOf(pairs, tokens.indexOf(first), tokens.indexOf(second));
    assert.deepEqual([rowOf('a', 'b'), rowOf('b', 'a'), rowOf('b', 'c')], [0, -1, -1]);
  });

  it('reads an unwanted word as unknown, in that source alone', () => {
    const { lexicon, sources } = buildCorpus([viewOf('Ada tea', 'ada'), viewOf('Ada')], {
      tokens: 9,
      endings: 0,
      pairs: 0,
    });
    const texts = sources.map((ids) => Array.from(ids, (id) => lexicon.tokens[id]).join(' '));
    assert.deepEqual(texts, ['<s> <unk> tea', '<s> ada']);
  });

  it('reads all of a source before any of it again, and follows the weights of each phase', () => {
    const length = 160 * TINY.steps * TINY.windows;
    const [early, late] = [0, length].map((first) => new Uint16Array(length + 1).map((_, at) => first + at));
    const sources = [
      { ids: early, weight: 1, decayWeight: 1 },
      { ids: late, weight: 0, decayWeight: 4 },
    ];
    const runs = runsOf(sources, { ...TINY, rounds: 30, decayRounds: 20 });
    const targets = new Set(runs.slice(0, 160).flatMap((run) => [...run.subarray(1)]));
    assert.deepEqual(targets, new Set(early.subarray(1)));
    const lateShare = runs.slice(160).filter((run) => run[0] >= length).length / 320;
    assert.ok(Math.abs(lateShare - 0.8) < 0.07, `${lateShare}`);
  });

  it('draws distinct negatives, each as often as its stated chance', () => {
    const negatives = new Negatives(
      new Float32Array(50).map((_, id) => -2 * Math.log(50 - id)),
      8,
    );
    const random = seeded(1);
    const shares = new Float64Array(50);
    for (let draw = 0; draw < 4000; draw++) {
      const ids = new Set(negatives.draw(random));
      assert.equal(ids.size, 8);
      for (const id of ids) shares[id] += 1 / 4000;
    }
    assert.equal(negatives.chances[49], 1);
    shares.forEach((share, id) => assert.ok(Math.abs(share - negatives.chances[id]) < 0.03));
  });
});
