import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fc from 'fast-check';
import { portablePath } from '../../src/disk/file-system';
import { findCorpus } from '../../src/disk/find-corpus';
import { folderOf, writeFiles } from '../folders';

const NOTES = ['a.md', 'b.md', 'C.md', 'sub/a.md', 'sub/b.md', 'sub/deep/c.md'];
const notes = Object.fromEntries(NOTES.map((name) => [name, 'Text.']));

const git = (cwd, ...input) => execFileSync('git', input, { cwd, stdio: 'pipe' });

function repository(folder = realpathSync.native(folderOf())) {
  writeFiles(folder, notes);
  git(folder, 'init');
  git(folder, '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '--allow-empty', '-m', 'Start');
  return folder;
}

const isIgnored = (file) =>
  spawnSync('git', ['check-ignore', '--no-index', '-q', basename(file)], { cwd: dirname(file) }).status === 0;

/** Returns how many files are ignored. */
async function agreesWithGit(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
  const all = names.map((name) => join(folder, name)).sort();
  const { files } = await findCorpus([folder]);
  assert.deepEqual(
    files.map(({ path }) => path).sort(),
    all.filter((file) => !isIgnored(file)),
  );
  return all.length - files.length;
}

describe('what git ignores', () => {
  const VARIABLES = ['HOME', 'XDG_CONFIG_HOME', 'GIT_CONFIG_GLOBAL', 'GIT_CONFIG_SYSTEM', 'GIT_DIR', 'GIT_INDEX_FILE'];
  const before = { ...process.env };
  let home;
  beforeEach(() => {
    for (const name of VARIABLES) delete process.env[name];
    process.env.HOME = home = realpathSync.native(folderOf());
    process.env.GIT_CONFIG_SYSTEM = join(home, 'system');
  });
  afterEach(() => {
    for (const name of VARIABLES) {
      if (name in before) process.env[name] = before[name];
      else delete process.env[name];
    }
  });

  it('is left out of a worktree', async () => {
    const main = repository();
    const worktree = join(folderOf(), 'branch');
    git(main, 'worktree', 'add', worktree);
    writeFiles(worktree, notes);
    writeFiles(main, { '.git/info/exclude': 'b.md' });
    assert.equal(await agreesWithGit(worktree), 2);
    assert.equal(await agreesWithGit(join(worktree, 'sub')), 1);
  });

  it('is left out of a submodule', async () => {
    const outer = repository();
    git(outer, '-c', 'protocol.file.allow=always', 'submodule', 'add', repository(), 'module');
    writeFiles(join(outer, 'module'), notes);
    writeFiles(outer, { '.git/modules/module/info/exclude': '/sub/' });
    assert.equal(await agreesWithGit(outer), 3);
    assert.equal(await agreesWithGit(join(outer, 'module')), 3);
  });

  it('is left out of a repository below the folder, by its own rules alone', async () => {
    const outer = repository();
    writeFiles(repository(join(outer, 'inner')), { '.git/info/exclude': 'a.md' });
    writeFiles(outer, { '.gitignore': 'C.md' });
    git(outer, 'config', 'core.ignoreCase', 'false');
    assert.equal(await agreesWithGit(outer), 3);
  });

  it('follows the global ignore file, which the repository overrules', async () => {
    writeFiles(home, { '.config/git/ignore': 'a.md\nb.md', 'xdg/git/ignore': 'deep' });
    const folder = repository();
    writeFiles(folder, { '.git/info/exclude': '!/a.md', 'sub/.gitignore': '!b.md' });
    assert.equal(await agreesWithGit(folder), 2);
    process.env.XDG_CONFIG_HOME = join(home, 'xdg');
    assert.equal(await agreesWithGit(folder), 1);
  });

  const CONFIGS = {
    'the home folder': { '.gitconfig': '[core]\n\texcludesFile = ~/my ignores' },
    'quotes, comments and CRLF': { '.gitconfig': '# Mine\r\n[Core] EXCLUDESFILE="~/my ignores" ; why\r\n' },
    'a continued line': { '.gitconfig': '[core]\nexcludesfile = ~/my \\\nignores\n[core "x"]\nexcludesfile = ~/no' },
    "XDG's file": { '.config/git/config': '[core]\nexcludesfile = ~/my ignores' },
    "the system's file": { system: '[core]\nexcludesfile = ~/my ignores' },
    'an include': { '.gitconfig': '[include]\npath = more', more: '[core]\nexcludesfile = ~/my ignores' },
    'a conditional include': {
      '.gitconfig': '[includeIf "gitdir:~/work/"]\npath = ~/more\n[includeIf "gitdir:play/"]\npath = ~/other',
      more: '[core]\nexcludesfile = ~/my ignores',
      other: '[core]\nexcludesfile = ~/no',
    },
  };
  for (const [name, files] of Object.entries(CONFIGS)) {
    it(`follows core.excludesFile through ${name}`, async () => {
      writeFiles(home, { ...files, 'my ignores': 'b.md', '.config/git/ignore': 'sub' });
      assert.equal(await agreesWithGit(repository(join(home, 'work', 'notes'))), 2);
    });
  }

  it("follows the repository's own core.excludesFile and core.ignoreCase", async () => {
    const folder = repository();
    writeFiles(home, { ignores: 'c.md' });
    git(folder, 'config', 'core.excludesFile', portablePath(join(home, 'ignores')));
    git(folder, 'config', 'core.ignoreCase', 'false');
    assert.equal(await agreesWithGit(folder), 1);
    git(folder, 'config', 'core.ignoreCase', 'true');
    assert.equal(await agreesWithGit(folder), 2);
  });

  it('is the same for any patterns in any of its files', async () => {
    const folder = repository();
    const glob = fc.constantFrom(
      '*.md',
      'a.md',
      '/b.md',
      'c.md',
      'sub',
      'deep/',
      'sub/*',
      '**/deep/**',
      '[ab].md',
      '*',
    );
    const line = fc.tuple(fc.constantFrom('', '', '!'), glob).map((parts) => parts.join(''));
    const file = fc.array(line, { maxLength: 3 }).map((lines) => lines.join('\n'));
    const agree = fc.asyncProperty(file, file, file, file, async (global, exclude, top, sub) => {
      writeFiles(home, { '.config/git/ignore': global });
      writeFiles(folder, { '.git/info/exclude': exclude, '.gitignore': top, 'sub/.gitignore': sub });
      await agreesWithGit(folder);
    });
    await fc.assert(agree, { seed: 1, numRuns: 40 });
  });
});
