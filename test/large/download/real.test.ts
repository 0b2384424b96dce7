// Downloads the default model, so this suite runs only when it is named.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_FILE } from '../../../src/large/store';
import { foreword } from '../../cli/foreword';
import { folderOf } from '../../folders';
import { load } from '../tiny';

const TEXT = 'Heat the oil in a large';
/** What PyTorch gives these tokens after that text, with the publisher's weights as 32-bit floats. */
const REFERENCE = { ' pan': 0.1528, ' pot': 0.1442, ' sauce': 0.1297, ',': 0.051, ' frying': 0.027 };

describe('the real large model', () => {
  const home = folderOf();
  const env = { ...process.env, XDG_DATA_HOME: home, HOME: home, LOCALAPPDATA: home };
  let path;

  function run(...input) {
    const { stdout, stderr, status } = foreword(input, { env });
    assert.deepEqual([stderr, status], ['', 0]);
    return stdout;
  }

  before(function () {
    this.timeout(600_000);
    path = join(/Installed in (.*)\. Use it/.exec(run('large', 'install'))[1], MODEL_FILE);
  });

  it('agrees with the reference implementation', async () => {
    const { model, pieces } = await load(path);
    Array.from(model.reader.follow(pieces.encode(TEXT), false, true));
    for (const [piece, expected] of Object.entries(REFERENCE)) {
      const found = model.reader.window.last.next[pieces.encode(piece)[0]];
      assert.ok(Math.abs(Math.log(found / expected)) < 0.25, `${piece} has ${found}, not ${expected}`);
    }
  });

  it('knows what the bundled models do not, and finishes a word of several tokens', () => {
    const best = (text) => JSON.parse(run('predict', '--large', '--json', text)).words[0].word;
    assert.match(best(`${TEXT} `), /^(pan|pot|saucepan|skillet|frying)$/);
    assert.equal(best('The capital of Iceland is R'), 'Reykjavik');
  });

  it('can be removed', () => {
    run('large', 'remove');
    assert.equal(existsSync(path), false);
    assert.match(foreword(['predict', '--large', TEXT], { env }).stderr, /run "foreword large install"/);
  });
});
