import assert from 'node:assert/strict';
import { pairOf } from '../../../src/neural/lstm/data';
import { buildCorpus } from '../../../src/train/network/corpus';
import { Negatives } from '../../../src/train/network/negatives';
import { seeded } from '../../../src/train/random';
import { runsOf } from '../../../src/train/network/schedule';
import { TINY } from './tiny';

describe("the network's training text", () => {
  it("prefers a word of many sources to one source's jargon, which it reads as unknown", () => {
    const { lexicon, sources } = buildCorpus(['pod pod pod pod Tea', 'tea', 'tea'], { tokens: 3, pairs: 0 });
    assert.deepEqual(lexicon.tokens, ['<s>', '<unk>', 'tea']);
    assert.deepEqual([...sources[0]], [0, 1, 1, 1, 1, 2]);
  });

  it('gives embeddings to the commonest bigrams', () => {
    const { tokens, pairs } = buildCorpus(['a b c a b d a b c'], { tokens: 10, pairs: 1 }).lexicon;
    const rowOf = (first: string, second: string) => pairOf(pairs, tokens.indexOf(first), tokens.indexOf(second));
    assert.deepEqual([rowOf('a', 'b'), rowOf('b', 'a'), rowOf('b', 'c')], [0, -1, -1]);
  });

  it('predicts every token once, and those of late sources mostly last', () => {
    const length = 200 * TINY.steps * TINY.windows;
    const sources = [0, length].map((first) => new Uint16Array(length + 1).map((_, at) => first + at));
    const runs = runsOf(sources, [2, 0.5], TINY);
    const targets = runs.flatMap((run) => [...run.subarray(1)]);
    assert.deepEqual([targets.length, new Set(targets).size], [2 * length, 2 * length]);
    assert.ok(runs.slice(-100).filter((run) => run[0] < length).length > 75);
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
