import assert from 'node:assert/strict';
import { BlockReader, Spill } from '../../../src/train/memory/spill';
import { IdentifierUses } from '../../../src/train/tokenize/identifier-uses';
import { trained } from '../corpora';

const NOTE = 'Zorvath lives at 42 Larkspur Lane and drives the Kestrel90.\n';

async function wordsInArpa(texts: string[]) {
  const arpa = (await trained(texts, { out: 'model.arpa' })).bytes.toString();
  return ['Zorvath', 'Larkspur', 'Kestrel90'].filter((word) => new RegExp(word, 'i').test(arpa));
}

describe('identifiers in a trained model', () => {
  it('are left out if one file has them, however often', async () => {
    assert.deepEqual(await wordsInArpa([NOTE.repeat(20), 'We walked up the lane.']), ['Zorvath']);
  });

  it('are learned if several files have them', async () => {
    assert.deepEqual(await wordsInArpa([NOTE, NOTE]), ['Zorvath', 'Larkspur', 'Kestrel90']);
  });

  it('are left out of pieces that went to the temporary file', () => {
    const [spill, uses] = [new Spill(0), new IdentifierUses()];
    const blocks = [spill.put(Int32Array.of(5, 6, 7)), spill.put(Int32Array.of(6))];
    uses.add(blocks[0], { indexes: [1, 2], keys: ['shared', 'alone'] });
    uses.add(blocks[1], { indexes: [0], keys: ['shared'] });
    uses.withhold([[blocks[0]], [blocks[1]]], () => 9);
    assert.deepEqual(
      blocks.map((block) => [...new BlockReader().integers(block)]),
      [[5, 6, 9], [6]],
    );
    spill.close();
  });
});
