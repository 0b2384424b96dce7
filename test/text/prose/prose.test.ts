import assert from 'node:assert/strict';
import { proseOf, proseOfLines } from '../../../src/text/prose/prose';
import { BREAK, OPAQUE } from '../../../src/text/prose/view';

describe('proseOfLines', () => {
  it('ends a paragraph at each line end', () => {
    assert.equal(proseOfLines('one\ntwo\r\nthree'), `one${BREAK}two${BREAK}${BREAK}three`);
  });

  it('pairs no backticks across lines', () => {
    assert.equal(proseOfLines('a ` b\nc ` d'), 'a ` b\nc ` d');
  });

  it('masks a line as typing does', () => {
    const line = 'Run `npm test` on src/main.ts, see https://a.org and use password: Tulip9x!q.';
    assert.equal(proseOfLines(line), proseOf(line, 'plain'));
  });

  it('masks a key of any length to its end', () => {
    const key = 'a1B2/c3+'.repeat(500) + 'tail';
    assert.equal(proseOfLines(`a ${key} b`), `a ${OPAQUE.repeat(key.length)} b`);
  });
});
