import assert from 'node:assert/strict';
import { TokenCache } from '../../../src/neural/transformer/token-cache';
import { Window } from '../../../src/neural/transformer/window';
import { installTiny, load, plainForward } from '../../large/tiny';

const TOKENS = [259, 40, 270, 101, 7, 262, 33, 266, 120];

function assertAlike(found, expected) {
  const worst = Math.max(...expected.map((probability, token) => Math.abs(Math.log(found[token] / probability))));
  assert.ok(worst < 0.005, `a probability is off by ${worst} nats`);
}

describe('the transformer', () => {
  let path, window;
  const append = (tokens) => {
    for (let at = 0; at < tokens.length;) at += window.append(tokens.slice(at));
  };
  before(async () => (path = await installTiny()));
  beforeEach(async () => (window = new Window(new TokenCache((await load(path)).transformer))));

  it('gives what plain loops give, in batches of any size', () => {
    for (let length = 0; length <= TOKENS.length; length++) {
      window.truncate(0);
      append(TOKENS.slice(0, length));
      assertAlike(window.last.next, plainForward(TOKENS.slice(0, length)));
    }
  });

  it('keeps guesses that share a pass apart', () => {
    append(TOKENS);
    const runs = [[5, 6], [5, 9], [260]];
    const nodes = window.guess(runs.map((tokens) => ({ after: window.last, tokens })));
    runs.forEach((run, at) => assertAlike(nodes[at].at(-1).next, plainForward([...TOKENS, ...run])));
  });

  it('reads on from a guess that came true', () => {
    append(TOKENS);
    const [, [right]] = window.guess([[5], [6]].map((tokens) => ({ after: window.last, tokens })));
    append([6]);
    assert.equal(window.last, right);
    append([80]);
    assertAlike(window.last.next, plainForward([...TOKENS, 6, 80]));
  });

  it('starts anew after its window has slid', () => {
    append(TOKENS);
    window.shorten(3);
    append([80]);
    window.truncate(0);
    append(TOKENS);
    assertAlike(window.last.next, plainForward(TOKENS));
  });
});
