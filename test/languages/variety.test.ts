import assert from 'node:assert/strict';
import { varietyOf } from '../../src/languages/variety';

describe('spelling varieties', () => {
  it('pairs British and American spellings', () => {
    const [british, american] = ['favourite', 'reorganized'].map(varietyOf);
    assert.deepEqual([british.twin, american.twin], ['favorite', 'reorganised']);
    assert.equal(british.variety, -american.variety);
  });

  it('leaves words with one spelling alone', () => {
    assert.deepEqual(['four', 'advise', 'analyses', 'humorous', 'size', 'emphasis'].filter(varietyOf), []);
  });
});
