import assert from 'node:assert/strict';
import { fstatSync, readdirSync } from 'node:fs';
import { BlockReader, Spill } from '../../../src/train/memory/spill';
import { folderOf } from '../../folders';

function withTemporaryFolder(folder: string, run: () => void): void {
  const before = { ...process.env };
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder });
  try {
    run();
  } finally {
    for (const name of ['TMPDIR', 'TEMP']) {
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
    }
  }
}

describe('a spill', () => {
  it('gives back blocks from memory and from disk alike', () => {
    const spill = new Spill(8);
    const lists = [[1, 2], [3], [4, 5, 6]];
    const blocks = lists.map((list) => spill.put(Int32Array.from(list)));
    const reader = new BlockReader();
    assert.deepEqual(
      blocks.map((block) => 'file' in block),
      [false, true, true],
    );
    assert.deepEqual(
      blocks.map((block) => [...reader.integers(block)]),
      lists,
    );
    spill.close();
  });

  it('uses a private file without a name, which no kill can leave behind', function () {
    if (process.platform === 'win32') this.skip();
    const folder = folderOf();
    withTemporaryFolder(folder, () => {
      const spill = new Spill(0);
      const { file } = spill.put(Int32Array.of(1)) as { file: number };
      assert.deepEqual([readdirSync(folder), fstatSync(file).mode & 0o777], [[], 0o600]);
      spill.close();
    });
  });

  it('names the temporary folder when it cannot be written', () => {
    withTemporaryFolder(`${folderOf()}-gone`, () => {
      assert.throws(() => new Spill(0).put(Int32Array.of(1)), /the temporary folder .*-gone: no such file/);
    });
  });
});
