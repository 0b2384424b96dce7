import assert from 'node:assert/strict';
import { promises, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { mock } from 'node:test';
import { describeFailures } from '../../src/corpus/failure';
import { portablePath } from '../../src/disk/file-system';
import { findCorpus } from '../../src/disk/find-corpus';
import { folderOf } from '../folders';

const withNames = (names, others = {}) =>
  folderOf({ ...Object.fromEntries(names.map((name) => [name, 'Text.'])), ...others });

async function foundUnder(rules, root, ...names) {
  const sources = (names.length ? names : ['.']).map((name) => join(root, name));
  const { files } = await findCorpus(sources, { rules });
  return files.map(({ path }) => relative(root, path).replaceAll('\\', '/'));
}

const found = (root, ...names) => foundUnder([], root, ...names);
const link = (root, name, target) => symlinkSync(join(root, target), join(root, name), 'junction');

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

  for (const rule of ['data/*', '/data/**', '**/data/**/*', 'data/*\r\n!data/.keep', 'data/\ndata/*']) {
    it(`takes a named folder that ${JSON.stringify(rule)} empties, less what other rules leave out`, async () => {
      const names = ['a.md', 'data/b.md', 'data/deep/c.md', 'data/d.private.md', 'data/old/e.md'];
      const root = withNames(names, { '.git/HEAD': '', '.gitignore': `*.private.md\ndata/old/*\n${rule}` });
      assert.deepEqual(await found(root, 'data'), ['data/b.md', 'data/deep/c.md']);
      assert.deepEqual(await found(root, 'data/deep'), ['data/deep/c.md']);
      assert.deepEqual(await found(root), ['a.md']);
    });
  }

  it('keeps to a .gitignore that lists what it lets in', async () => {
    const root = withNames(['docs/a.md', 'docs/b.txt'], { '.git/HEAD': '', '.gitignore': '*\n!*/\n!*.md' });
    assert.deepEqual(await found(root, 'docs'), ['docs/a.md']);
  });

  it('says nothing of an empty note, and counts the documents that it cannot read, unless they are excluded', async () => {
    const names = ['a.md', 'b.doc', 'c.RTF', 'sub/d.rtf', 'secret.rtf', 'e.png'];
    const { files, failures } = await findCorpus([withNames(names, { 'empty.md': '', '.gitignore': 'secret*' })]);
    assert.equal(files.length, 1);
    assert.deepEqual(describeFailures(failures), [
      'Passed over 2 .rtf files and 1 .doc file, which Foreword does not read.',
    ]);
  });

  it('reads a drive that cannot give real paths', async () => {
    const root = withNames(['a.md', 'notes/b.md', 'other/c.md']);
    link(root, 'notes/link', 'other');
    const realpath = mock.method(promises, 'realpath', () =>
      Promise.reject(Object.assign(new Error(), { code: 'EISDIR' })),
    );
    try {
      assert.deepEqual(await found(root, 'a.md', 'notes'), ['a.md', 'notes/b.md', 'notes/link/c.md']);
      assert.ok(realpath.mock.callCount() > 0);
    } finally {
      realpath.mock.restore();
    }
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

  it("honours a folder's own settings, from inside it and from above", async () => {
    const names = ['a.md', 'diary/b.md', 'c.old.md', 'deep/d.md', 'deep/diary/e.md', 'deep/f.md'];
    const settings = `\ufeff{ // Mine
      "foreword.exclude": ["diary",], "files": { "exclude": { "*.old.md": true, "a.md": false } },
      "search.exclude": { "deep/f.md": { "when": "$(basename).txt" } }, }`;
    const root = withNames(
      names.map((name) => `notes/${name}`),
      { 'notes/.vscode/settings.json': settings },
    );
    assert.deepEqual(await found(root), ['notes/a.md', 'notes/deep/d.md']);
    assert.deepEqual(await found(root, 'notes/deep'), ['notes/deep/d.md']);
  });

  it('makes nothing of settings that are not an object', async () => {
    for (const settings of ['null', '[1]', '"a"', '{"foreword.exclude": 3, "files.exclude": 4, "foreword": null']) {
      assert.deepEqual(await found(withNames(['a.md'], { '.vscode/settings.json': settings })), ['a.md']);
    }
  });

  it('takes nothing from a folder where Foreword is off, even one that is named', async () => {
    const root = withNames(['a.md', 'own/b.md', 'own/deep/c.md', 'ruled/d.md'], {
      'own/.vscode/settings.json': '{ "foreword.enabled": false }',
    });
    const rules = [{ folder: portablePath(join(root, 'ruled')), enabled: false }];
    assert.deepEqual(await foundUnder(rules, root, '.', 'own', 'own/deep', 'ruled'), ['a.md']);
    const { failures } = await findCorpus([join(root, 'own')]);
    assert.deepEqual(failures, [{ path: join(root, 'own'), cause: 'Foreword is switched off there' }]);
  });

  it('takes an excluded folder that is named, less what is excluded inside it', async () => {
    const root = withNames(['diary/a.md', 'diary/b.private.md', 'diary/diary/c.md']);
    for (const glob of ['diary/**', 'diary/*', 'diary/**/*']) {
      const rules = [{ exclude: [glob, '*.private.md'] }];
      assert.deepEqual(await foundUnder(rules, root, 'diary'), ['diary/a.md']);
      assert.deepEqual(await foundUnder(rules, root), []);
    }
  });

  it('follows no link to what is excluded, ignored, hidden or switched off', async () => {
    const closed = ['secret', 'secret/deep', 'ignored', '.hidden', 'off'];
    const root = withNames(
      [...closed, 'pub', 'open', 'open/drafts', 'open/old'].map((name) => `${name}/a.md`),
      {
        '.git/HEAD': '',
        '.gitignore': '/ignored\n/open/old',
        'off/.vscode/settings.json': '{ "foreword.enabled": false }',
      },
    );
    closed.forEach((name, at) => link(root, `pub/link${at}`, name));
    link(root, 'pub/shared', 'open');
    if (process.platform !== 'win32') link(root, 'pub/file.md', 'secret/a.md');
    const rules = [{ folder: portablePath(root), anchored: ['secret', 'pub/shared/drafts'] }];
    assert.deepEqual(await foundUnder(rules, root, 'pub'), ['pub/a.md', 'pub/shared/a.md']);
  });

  it("keeps a folder's rules, by whichever link or case it is reached", async () => {
    const root = withNames(['Notes/a.md', 'Notes/diary/b.md']);
    link(root, 'alias', 'Notes');
    const ruleFor = (name) => [{ folder: portablePath(join(root, name)), exclude: ['diary'] }];
    assert.deepEqual(await foundUnder(ruleFor('Notes'), root, 'alias'), ['alias/a.md']);
    assert.deepEqual(await foundUnder(ruleFor('alias'), root, 'Notes'), ['Notes/a.md']);
    assert.deepEqual(await foundUnder(ruleFor('notes'), root, 'Notes'), ['Notes/a.md']);
  });

  it('takes a file that is named twice once, for the first argument', async () => {
    const root = withNames(['a.md', 'b.md']);
    const { files } = await findCorpus([join(root, 'b.md'), root, '-', '-']);
    assert.deepEqual(files, [
      { path: join(root, 'b.md'), bytes: 5, part: 0, laterParts: [1] },
      { path: join(root, 'a.md'), bytes: 5, part: 1 },
      { path: '-', bytes: 0, part: 2, laterParts: [3] },
    ]);
  });

  it('names a missing file and a folder without documents, and goes on', async () => {
    const root = withNames(['a.md', 'code/a.js']);
    const { files, failures } = await findCorpus(['gone.md', 'code', 'a.md'].map((name) => join(root, name)));
    assert.equal(files.length, 1);
    assert.deepEqual(failures, [
      { path: join(root, 'gone.md'), cause: 'there is no such file or folder' },
      { path: join(root, 'code'), cause: 'it holds no documents, other than hidden, ignored or excluded ones' },
    ]);
  });

  it('stops when it is cancelled', () =>
    assert.rejects(findCorpus([withNames(['a.md'])], { signal: AbortSignal.abort() }), { name: 'AbortError' }));
});
