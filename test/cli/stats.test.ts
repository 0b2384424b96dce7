import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, folderOf } from '../folders';
import { CLI, foreword } from './foreword';

const TEXT = 'Thanks for the follow.\nThanks for the red kites.\n';
const stats = (args: string[], options = {}) => foreword(['stats', ...args], options);
const usingTemporary = (folder: string) => ({ env: { ...process.env, TMPDIR: folder, TEMP: folder } });

describe('foreword stats', () => {
  it('prints tables with the sources side by side', () => {
    const { status, stdout } = stats([fileOf(TEXT, 'a.txt'), fileOf('Red kites.\n', 'b.txt'), '--no-stop-words']);
    assert.equal(status, 0);
    assert.match(stdout, /^a\.txt +1 +2 +9 +49 +6\nb\.txt +1 +1 +2 +11 +2\nTotal +2 +3 +11 +60 +6$/m);
    assert.match(stdout, /bigrams without stop words\n.*\n.*\n1 +red kites \(1\) +red kites \(1\) +red kites \(2\)\n/);
  });

  it('reads standard input, and leaves no copy of it', () => {
    const folder = folderOf();
    const { total } = JSON.parse(stats(['-', '--json'], { input: TEXT, ...usingTemporary(folder) }).stdout);
    assert.deepEqual(
      [total.lines, total.commonest.all[2][0], readdirSync(folder)],
      [2, { text: 'thanks for the', count: 2 }, []],
    );
  });

  for (const signal of ['SIGINT', 'SIGHUP', 'SIGKILL'] as const) {
    it(`leaves no copy when it is ended by ${signal}`, async function () {
      if (process.platform === 'win32') this.skip();
      const folder = folderOf();
      const child = spawn(process.execPath, [CLI, 'stats', '-'], usingTemporary(folder));
      // This is far more than a pipe holds, so the command is copying it by the time that it has been written.
      await new Promise((resolve) => child.stdin.write(TEXT.repeat(100_000), resolve));
      child.kill(signal);
      assert.deepEqual([await once(child, 'exit'), readdirSync(folder)], [[null, signal], []]);
    });
  }

  it('writes a page over an earlier one, but over no other file', () => {
    const [corpus, page] = [fileOf(TEXT), join(folderOf(), 'report.html')];
    for (let run = 0; run < 2; run++) assert.equal(stats([corpus, '--html', page]).stdout, `Wrote ${page}.\n`);
    const { status, stderr } = stats(['--html', corpus, corpus]);
    assert.deepEqual([status, readFileSync(corpus, 'utf8')], [1, TEXT]);
    assert.match(stderr, /^foreword: .*corpus\.txt: it is not a page that Foreword wrote/);
  });

  it('names a missing file', () => {
    const { status, stderr } = stats(['gone.txt']);
    assert.deepEqual(
      [status, stderr],
      [1, 'foreword: no prose in gone.txt; gone.txt: there is no such file or folder\n'],
    );
  });
});
