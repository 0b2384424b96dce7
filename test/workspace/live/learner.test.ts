import assert from 'node:assert/strict';
import { readFileSync, renameSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { INSTALLED_GRAMMARS } from '../../../src/corpus/comments';
import { DISK, portablePath } from '../../../src/disk/file-system';
import { findCorpus } from '../../../src/disk/find-corpus';
import { WorkspaceLearner } from '../../../src/workspace/live/learner';
import { folderOf, writeFiles } from '../../folders';

/** A learner over a folder, whose layer keeps the words that it is given. */
function learnerOf(folder, settings = {}, open = {}) {
  const root = portablePath(folder);
  const pieces = new Map<string, string>();
  const layer = {
    size: 0,
    capacity: Infinity,
    full: false,
    reserve() {},
    addLiterals() {},
    add: (key, view) => pieces.set(key, view),
    remove: (key) => pieces.delete(key),
    clear: () => pieces.clear(),
  };
  const messages: string[] = [];
  const learner = new WorkspaceLearner({
    files: DISK,
    grammars: INSTALLED_GRAMMARS,
    layer,
    openDocument: async (path) => open[path.slice(root.length + 1)],
    pause: async () => {},
    log: (level, message) => messages.push(`${level}: ${message}`),
  });
  const associations = { contributed: [], configured: {} };
  const configure = (more) =>
    learner.configure({ folders: [root], rules: [], languages: ['markdown', 'plaintext'], associations, ...more });
  configure(settings);
  /** What is known once these paths have been reported as changed. */
  async function words(...changed) {
    for (const name of changed) learner.changed(portablePath(join(folder, name)));
    await learner.settled();
    assert.deepEqual(messages, []);
    return [...pieces.values()].flatMap((view) => view.match(/\p{L}+/gu) ?? []).sort();
  }
  return { learner, root, configure, words };
}

describe('the workspace learner', () => {
  it('learns the comments of the listed programming languages, and neither code nor strings', async () => {
    const folder = folderOf({
      'a.ts': '// apple\nconst birch = "cedar // dahlia";\n// elm(fir);\n',
      'b.py': '# ginkgo\n',
      'c.toml': '# hazel\nivy = "juniper"\n',
      'secret/d.ts': '// kale\n',
      'passwords.ts': '// Bank larch\n',
    });
    const { words } = learnerOf(folder, { languages: ['typescript', 'toml'], rules: [{ exclude: ['secret'] }] });
    assert.deepEqual(await words(), ['apple', 'hazel']);
  });

  it('leaves out private places', async () => {
    const { words } = learnerOf(folderOf({ 'a.md': 'apple %% birch %%', 'passwords.txt': 'Bank cedar' }));
    assert.deepEqual(await words(), ['apple']);
  });

  it('follows a folder that is swapped for another, from one event', async () => {
    const folder = folderOf({ 'ws/notes/a.md': 'apple', 'ws/notes/old/b.md': 'birch', 'new/a.md': 'alder' });
    writeFiles(folder, { 'new/deep/c.md': 'cedar', 'new/d.md': 'damson', 'new/.gitignore': 'd.md' });
    for (const name of ['ws/notes/a.md', 'new/a.md']) utimesSync(join(folder, name), 1000, 1000);
    const { words } = learnerOf(join(folder, 'ws'));
    assert.deepEqual(await words(), ['apple', 'birch']);
    renameSync(join(folder, 'ws/notes'), join(folder, 'old'));
    renameSync(join(folder, 'new'), join(folder, 'ws/notes'));
    assert.deepEqual(await words('notes'), ['alder', 'cedar']);
  });

  it('finds a note in folders that no event named, and a folder where a note was', async () => {
    const folder = folderOf({ 'a.md': 'apple' });
    const { words } = learnerOf(folder);
    await words();
    rmSync(join(folder, 'a.md'));
    writeFiles(folder, { 'a.md/b.md': 'birch', 'new/deep/c.md': 'cedar' });
    assert.deepEqual(await words('a.md', 'new/deep/c.md'), ['birch', 'cedar']);
  });

  it("follows changes to ignore files and to a subfolder's settings", async () => {
    const folder = folderOf({ '.git/HEAD': '', 'ws/a.md': 'apple', 'ws/sub/b.md': 'birch', 'ws/in/c.md': 'cedar' });
    const { learner, words } = learnerOf(join(folder, 'ws'));
    await words();
    writeFiles(folder, {
      'ws/sub/.vscode/settings.json': '{"foreword.enabled": false}',
      'ws/in/.git/info/exclude': '*',
    });
    assert.deepEqual(await words('sub/.vscode', 'in/.git'), ['apple']);
    writeFiles(folder, { 'ws/sub/.vscode/settings.json': '{}', '.gitignore': 'a.md' });
    learner.checkRules();
    assert.deepEqual(await words('sub/.vscode/settings.json'), ['birch']);
  });

  it('reads an open document as it is in the editor, and never the one that is being written', async () => {
    const open = { 'a.md': { text: 'alder', language: 'markdown' }, 'c.md': { text: 'cedar', language: 'python' } };
    const { learner, root, words } = learnerOf(
      folderOf({ 'a.md': 'apple', 'b.md': 'birch', 'c.md': 'cedar' }),
      {},
      open,
    );
    assert.deepEqual(await words(), ['alder', 'birch']);
    await learner.focus(`${root}/b.md`);
    open['a.md'].text = 'aspen';
    learner.edited(`${root}/a.md`);
    assert.deepEqual(await words(), ['aspen']);
  });

  it('learns any type that is listed, as the editor knows it', async () => {
    const files = { 'a.RST': 'apple', NOTES: 'birch', 'c.log': 'cedar', 'CMakeLists.txt': 'damson', 'e.tex': 'elder' };
    const associations = {
      contributed: [
        { id: 'restructuredtext', extensions: ['.rst'], filenamePatterns: ['NOTE*'] },
        { id: 'cmake', filenames: ['CMakeLists.txt'] },
      ],
      configured: { '*.log': 'plaintext' },
    };
    const { configure, words } = learnerOf(folderOf(files), { associations });
    assert.deepEqual(await words(), ['cedar']);
    configure({ associations, languages: ['restructuredtext', 'latex'] });
    assert.deepEqual(await words(), ['apple', 'birch', 'elder']);
  });

  it('does not look behind a link', async () => {
    const folder = folderOf({ 'ws/a.md': 'apple', 'outside/b.md': 'birch' });
    symlinkSync(join(folder, 'outside'), join(folder, 'ws/link'), 'junction');
    assert.deepEqual(await learnerOf(join(folder, 'ws')).words('link/b.md'), ['apple']);
  });

  it('learns the files that training does, under any rules and after any change', async () => {
    const folders = ['', 'diary/', 'Drafts/', 'diary/old/', 'pub/', 'pub/diary/', '.hidden/', 'node_modules/'];
    const paths = folders.flatMap((folder) => ['a.md', '_b.txt', 'c.private.md'].map((name) => folder + name));
    const glob = fc.constantFrom('diary', '{**/old,drafts}', '*.private.md', '**/[!_]*.txt', 'pub/**', '/diary/old ');
    const globs = fc.array(glob, { maxLength: 2 });
    const place = fc.constantFrom(...folders);
    const ruleFile = fc.oneof(
      fc.tuple(
        place,
        fc.constantFrom('.gitignore', '.git/info/exclude'),
        fc.constantFrom('*.md', 'diary\n!a.md', '/old'),
      ),
      fc.tuple(
        place,
        fc.constant('.vscode/settings.json'),
        fc.record({ 'foreword.exclude': globs, 'foreword.enabled': fc.boolean() }).map((json) => JSON.stringify(json)),
      ),
    );
    const wordFor = (path) => `w${[...String(paths.indexOf(path))].map((digit) => 'abcdefghij'[digit]).join('')}`;
    const files = fc
      .tuple(fc.subarray(paths, { minLength: 6 }), fc.array(ruleFile, { maxLength: 2 }))
      .map(([notes, ruleFiles]) => ({
        ...Object.fromEntries(notes.map((path) => [path, wordFor(path)])),
        ...Object.fromEntries(ruleFiles.map(([folder, name, text]) => [folder + name, text])),
      }));
    const scene = fc.tuple(files, files, fc.constantFrom('diary', 'pub', 'a.md'), globs, globs, globs);

    let learned = 0;
    async function agree([first, added, removed, everywhere, exclude, anchored]) {
      const folder = folderOf(first);
      const rules = [{ exclude: everywhere }, { folder: portablePath(folder), exclude, anchored }];
      const trained = async () =>
        (await findCorpus([folder], { rules })).files.map(({ path }) => readFileSync(path, 'utf8')).sort();
      const { words } = learnerOf(folder, { rules });
      assert.deepEqual(await words(), await trained());
      rmSync(join(folder, removed), { recursive: true, force: true });
      writeFiles(folder, added);
      assert.deepEqual(await words(removed, ...Object.keys(added)), await trained());
      learned += (await words()).length;
    }
    // The scenes run side by side, since each waits for its changes to settle.
    await Promise.all(fc.sample(scene, { seed: 1, numRuns: 60 }).map(agree));
    assert.ok(learned > 100);
  });
});
