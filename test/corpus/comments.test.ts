import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { readProse } from '../../src/corpus/read';
import { findCorpus } from '../../src/disk/find-corpus';
import { folderOf } from '../folders';

describe('source files in a corpus', () => {
  const files = {
    'a.md': 'apple',
    'b.py': 'def birch():\n    """Cedar\n    dahlia."""\n    return "elm"\n',
    'c.json': '{}',
  };

  it('are found in a folder only when asked for', async () => {
    const namesOf = async (comments) =>
      (await findCorpus([folderOf(files)], { comments })).files.map(({ path }) => basename(path));
    assert.deepEqual([await namesOf(false), await namesOf(true)], [['a.md'], ['a.md', 'b.py']]);
  });

  it('give their comments and nothing else', async () => {
    let prose = '';
    for await (const piece of readProse({ path: join(folderOf(files), 'b.py'), bytes: 60, part: 0 })) prose += piece;
    assert.match(prose, /^\s*Cedar +dahlia\.\s*$/);
  });
});
