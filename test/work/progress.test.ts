import assert from 'node:assert/strict';
import { phases } from '../../src/work/progress';

describe('the progress of a run', () => {
  it('follows from the work of its phases and how often each is run', () => {
    const heard = [];
    const begin = phases(
      ({ phase, share }) => heard.push(`${phase} ${share}`),
      { reading: 2, testing: 4, pruning: 50 },
      { testing: 2, pruning: 0 },
    );
    begin('reading')(0.5);
    begin('testing', { subject: 'one', portion: 1.5 });
    begin('testing', { subject: 'two', portion: 0.5 })(1);
    assert.deepEqual(heard, ['reading 0', 'reading 0.1', 'testing one 0.2', 'testing two 0.8', 'testing two 1']);
  });
});
