import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { findCorpus } from '../../src/corpus/find';
import { isLeftOut } from '../../src/corpus/left-out';
import { folderOf } from '../folders';

const withNames = (names, others = {}) =>
  folderOf({ ...Object.fromEntries(names.map((name) => [name, 'Text.'])), ...others });

async function found(root, ...names) {
  const { files } = await findCorpus((names.length ? names : ['.']).map((name) => join(root, name)));
  return files.map(({ path }) => relative(root, path).replaceAll('\\', '/'));
}

describe('findCorpus', () => {
  it('takes the known formats from a folder, in any case and in order of name', async () => {
    const taken = ['A b.TXT', 'big.gz', 'c.Rmd', 'sub/[1] ü #.md.gz', 'z.docx'];
    assert.deepEqual(await found(withNames([...taken, 'LICENSE', 'a.js', 'a.tar.gz', 'md'])), taken);
  });

  it('leaves out hidden files, lock files and dependencies', async () => {
    const root = withNames(['a.md', '.b.md', '.trash/c.md', '~$d.docx', 'sub/node_modules/e/README.md']);
    assert.deepEqual(await found(root), ['a.md']);
  });

  it('takes what is named, though a folder would leave it out', async () => {
    const names = ['.trash/c.md', 'LICENSE', 'drafts/a.md', 'b.md'];
    const root = withNames(names, { '.git/HEAD': '', '.gitignore': 'drafts/\nb.md' });
    assert.deepEqual(await found(root, '.trash', 'LICENSE', 'drafts', 'b.md'), names);
  });

  it('lets the nearest .gitignore decide', async () => {
    const root = withNames(['a.txt', 'out/b.md', 'sub/c.txt', 'sub/d.md', 'sub/out/e.md', 'sub/out/f.txt'], {
      '.gitignore': '*.txt\r\nout/\r\n',
      'sub/.gitignore': '!c.txt\n/d.md\n!out/',
    });
    assert.deepEqual(await found(root), ['sub/c.txt', 'sub/out/e.md']);
  });

  it('honours a rule for a name whose accents are saved apart from their letters', async () => {
    const root = withNames(['a.md', 'päiväkirja/b.md'.normalize('NFD')], { '.gitignore': 'päiväkirja/' });
    assert.deepEqual(await found(root), ['a.md']);
  });

  it("honours .gitignore above the folder, up to the repository's root", async () => {
    const root = withNames(['repo/docs/a.md', 'repo/docs/b.md', 'repo/docs/c.md'], {
      '.gitignore': 'a.md',
      'repo/.git/info/exclude': 'c.md',
      'repo/.gitignore': '/docs/b.md',
    });
    assert.deepEqual(await found(root, 'repo/docs'), ['repo/docs/a.md']);
  });

  it('follows links, but not round a loop or up out of the folder', async () => {
    const root = withNames(['beside.md', 'notes/a.md', 'shared/b.md']);
    symlinkSync(join(root, 'shared'), join(root, 'notes/link'), 'junction');
    symlinkSync(join(root, 'notes'), join(root, 'shared/back'), 'junction');
    symlinkSync(root, join(root, 'notes/up'), 'junction');
    assert.deepEqual(await found(root, 'notes'), ['notes/a.md', 'notes/link/b.md']);
  });

  it('takes a file that is named twice once, for the first argument', async () => {
    const root = withNames(['a.md', 'b.md']);
    const { files } = await findCorpus([join(root, 'b.md'), root, '-', '-']);
    assert.deepEqual(files, [
      { path: join(root, 'b.md'), bytes: 5, part: 0 },
      { path: join(root, 'a.md'), bytes: 5, part: 1 },
      { path: '-', bytes: 0, part: 2 },
    ]);
  });

  it('names a missing file and a folder without documents, and goes on', async () => {
    const root = withNames(['a.md', 'code/a.js']);
    const { files, failures } = await findCorpus(['gone.md', 'code', 'a.md'].map((name) => join(root, name)));
    assert.equal(files.length, 1);
    assert.deepEqual(failures, [
      { path: join(root, 'gone.md'), cause: 'there is no such file or folder' },
      { path: join(root, 'code'), cause: 'it holds no documents, other than hidden or ignored ones' },
    ]);
  });

  it('stops when it is cancelled', () =>
    assert.rejects(findCorpus([withNames(['a.md'])], { signal: AbortSignal.abort() }), { name: 'AbortError' }));
});

describe('isLeftOut', () => {
  it('reads every name of a path, with either slash', () => {
    const paths = ['a/.git/b.md', 'a\\node_modules\\b.md', './a.md', 'vendors/a.md'];
    assert.deepEqual(paths.map(isLeftOut), [true, true, false, false]);
  });
});
