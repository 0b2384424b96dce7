import assert from 'node:assert/strict';
import { WorkspaceLayer } from '../../src/predict/workspace';

const NOTE = 'Zorvath lives at 42 Larkspur Lane and drives the Kestrel90';

const countsIn = ({ concordance: { lexicon } }: WorkspaceLayer) =>
  ['zorvath', 'larkspur', 'kestrel90'].map((token) => lexicon.counts[lexicon.idOf(token)] ?? 0);

describe('identifiers in the workspace layer', () => {
  it('are not counted while one document has them, however often', () => {
    const layer = new WorkspaceLayer();
    for (const piece of ['first', 'second']) layer.add(piece, NOTE, 'diary');
    assert.deepEqual(countsIn(layer), [2, 0, 0]);
  });

  it('are counted for as long as several documents have them', () => {
    const layer = new WorkspaceLayer();
    for (const key of ['a', 'b', 'c']) layer.add(key, NOTE);
    assert.deepEqual(countsIn(layer), [3, 3, 3]);
    layer.remove('a');
    assert.deepEqual(countsIn(layer), [2, 2, 2]);
    layer.remove('c');
    assert.deepEqual(countsIn(layer), [1, 0, 0]);
    layer.remove('b');
    assert.equal(layer.size, 0);
  });
});
