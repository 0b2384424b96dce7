import assert from 'node:assert/strict';
import { DISK, portablePath } from '../../src/disk/file-system';
import { admittedIn } from '../../src/workspace/admitted';
import { folderOf } from '../folders';

describe('the staged files that may be learned from', () => {
  const paths = ['a.ts', 'gone/b.ts', 'diary/c.md', 'out/d.ts', 'off/e.ts', '.env', 'vendor/f.go'];
  const root = () =>
    portablePath(folderOf({ '.gitignore': 'out', 'off/.vscode/settings.json': '{"foreword.enabled": false}' }));

  it('are those that a walk would find, and deleted ones', async () => {
    assert.deepEqual(await admittedIn(DISK, [{ exclude: ['diary'] }], root(), paths), ['a.ts', 'gone/b.ts']);
  });

  it('are not even asked about where Foreword is off', async () => {
    assert.equal(await admittedIn(DISK, [], `${root()}/off`, paths), undefined);
  });
});
