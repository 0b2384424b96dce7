import assert from 'node:assert/strict';
import { countNgrams } from '../../../src/train/count/count-ngrams';
import { ROW } from '../../../src/train/count/rows';
import { Floors } from '../../../src/train/count/floors';
import { smooth } from '../../../src/train/estimate/counts-to-scores';
import { kneserNey } from '../../../src/train/estimate/smoothing-methods';
import { Spill } from '../../../src/train/memory/spill';
import { FULL_WEIGHT, MARGIN } from '../../../src/train/count/id-stream';

describe('counting', () => {
  const [start, end, vocabularySize] = [0, 1, 50];
  let seed = 1;
  const word = () => 1 + Math.ceil((vocabularySize - 2) * ((seed = (seed * 48271) % 2147483647) / 2147483647) ** 3);
  const ids = Array.from({ length: 1000 }, () => [start, ...Array.from({ length: 8 }, word), end]).flat();

  async function counted(threads: number, memory: number) {
    const spill = new Spill(memory);
    const margin = Array<number>(MARGIN).fill(0);
    const occurrences = new Uint32Array(vocabularySize);
    for (const id of ids) occurrences[id]++;
    const runs = [{ block: spill.put(Int32Array.from([...margin, ...ids, ...margin])), weight: FULL_WEIGHT }];
    const settings = { order: 4, vocabularySize, continuations: true, start, end, unknown: -1 };
    const floors = new Floors([0, 0, 1, 1, 1], 1500);
    const counts = await countNgrams({ runs, occurrences }, settings, floors, spill, () => {}, threads);
    const smoothed = smooth(counts, kneserNey, start);
    spill.close();
    return { floors: counts.floors, ...smoothed };
  }

  it('gives the same on three threads through a temporary file as on one in memory, while floors rise', async () => {
    const alone = await counted(1, Infinity);
    assert.ok(alone.floors[2] > 1 && alone.layers.reduce((sum, layer) => sum + layer.ids.length, 0) <= 1500);
    assert.deepEqual(await counted(3, 0), alone);
  });
});

describe('count floors', () => {
  const rows = (order: number, counts: number[]) => {
    const batch = new Float32Array(counts.length * ROW);
    counts.forEach((count, index) => batch.set([order, index, count], index * ROW));
    return batch;
  };

  it('rise from the highest order down until the n-grams fit, in whatever order counts arrive', () => {
    const batches = [rows(3, [1, 1, 2, 2, 3]), rows(2, [1, 1, 2, 3]), rows(3, [2, 5]), rows(1, [1])];
    for (const arrival of [batches, batches.toReversed()]) {
      const floors = new Floors([0, 0, 1, 1], 6);
      for (const batch of arrival) floors.add(batch);
      assert.deepEqual(
        [floors.values.slice(2), floors.sizes.slice(1)],
        [
          [2, 3],
          [1, 2, 2],
        ],
      );
    }
  });
});
