import assert from 'node:assert/strict';
import { isLeftOut } from '../../src/corpus/left-out';

describe('isLeftOut', () => {
  it('reads every name of a path, with either slash', () => {
    const paths = ['a/.git/b.md', 'a\\node_modules\\b.md', './a.md', 'vendors/a.md'];
    assert.deepEqual(paths.map(isLeftOut), [true, true, false, false]);
  });
});
