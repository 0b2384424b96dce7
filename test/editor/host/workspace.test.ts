import assert from 'node:assert/strict';
import { renameSync, symlinkSync } from 'node:fs';
import * as vscode from 'vscode';
import { eventually } from '../driver/eventually';
import { write as writeFile } from '../driver/profile';
import { configure, engine, inWorkspace, itemsIn, labelOf, put, session, show, tidy, wordsIn, write } from './window';

const { workspace } = vscode;
const noteOn = (name: string) => `We met ${name} today. We met ${name} again. Then we met ${name}.\n`;
const open = async (uri: vscode.Uri) => show(await workspace.openTextDocument(uri));

/** Whether a name from elsewhere is offered in an untitled document. */
async function asker(): Promise<(name: string) => Promise<boolean>> {
  const editor = await write('▮');
  return async (name) => {
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 1, 0), `We met ${name.slice(0, -2)}`));
    await (await engine()).settled();
    return (await wordsIn(await show(editor.document))).includes(name);
  };
}

async function expectKnown(known: Record<string, boolean>): Promise<void> {
  const knows = await asker();
  await eventually(async () => {
    for (const [name, expected] of Object.entries(known)) assert.equal(await knows(name), expected, name);
  });
}

async function change(make: (edit: vscode.WorkspaceEdit) => void): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  make(edit);
  assert.ok(await workspace.applyEdit(edit));
}

describe('learning from the workspace', () => {
  before(async () => {
    await write('▮');
    await put('watched.md', noteOn('Firstwatch'));
    // The editor starts to watch files some time after it opens a folder.
    const knows = await asker();
    await eventually(async () =>
      assert.ok((await put('watched.md', noteOn('Firstwatch'))) && (await knows('Firstwatch'))),
    );
  });
  afterEach(tidy);

  it("offers another note's words, in any encoding, and says where they are from", async () => {
    await put('people/Old Notes.TXT', Buffer.from(`\ufeff${noteOn('Quillfeather')}`, 'utf16le'));
    await expectKnown({ Quillfeather: true });
    const [first] = await itemsIn(await write('We met Quillf▮'));
    assert.match(labelOf(first).description!, /workspace$/);
  });

  it('leaves out what is ignored, excluded, hidden, a dependency, not listed or behind a link', async () => {
    await configure('files.exclude', { '**/by-files': true });
    await configure('search.exclude', { 'left/by-search.md': true }, false);
    await configure('foreword.exclude', ['diary/', 'Notes (private)', 'résumé', inWorkspace('left/letters').fsPath]);
    await put('left/.gitignore', '*.private.md\n!shared.private.md\n');
    const names = {
      'deep/a.private.md': 'Ignoradus',
      'by-files/a.md': 'Filexcludo',
      'by-search.md': 'Searchexo',
      'diary/a.md': 'Diaristo',
      'Notes (private)/a.md': 'Parenthesio',
      ['résumé/a.md'.normalize('NFD')]: 'Accentuaro',
      'letters/a.md': 'Absolutrix',
      '.hidden/a.md': 'Hiddenorum',
      'node_modules/a/README.md': 'Dependendo',
      'thesis.tex': 'Latexandra',
      '../../outside/a.md': 'Linkenstein',
    };
    for (const [path, name] of Object.entries(names)) await open(await put(`left/${path}`, noteOn(name)));
    symlinkSync(inWorkspace('../outside').fsPath, inWorkspace('left/link').fsPath, 'junction');
    await write(`${noteOn('Untitlia')}▮`);
    await put('left/shared.private.md', noteOn('Admittedo'));
    const leftOut = [...Object.values(names), 'Untitlia'].map((name) => [name, false]);
    await expectKnown({ Admittedo: true, ...Object.fromEntries(leftOut) });
  });

  it('follows an unsaved edit, and forgets it when it is discarded', async () => {
    const editor = await open(await put('unsaved.md', noteOn('Savedonia')));
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 1, 0), noteOn('Unsavedio')));
    await expectKnown({ Unsavedio: true, Savedonia: false });
    await tidy();
    await expectKnown({ Unsavedio: false, Savedonia: true });
  });

  it('holds no old copy of the note that is being written', async () => {
    const uri = await put('typed.md', noteOn('Stalewart'));
    await expectKnown({ Stalewart: true });
    const editor = await open(uri);
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, 1, 0), 'We met Stalew'));
    assert.ok(!(await wordsIn(await show(editor.document))).includes('Stalewart'));
  });

  it('follows changes on disk, renames and deletions', async () => {
    await put('moving/a.md', noteOn('Beforeman'));
    await expectKnown({ Beforeman: true });
    await put('moving/a.md', noteOn('Afterman'));
    await expectKnown({ Afterman: true, Beforeman: false });
    await change((edit) => edit.renameFile(inWorkspace('moving'), inWorkspace('.moved')));
    await expectKnown({ Afterman: false });
    await change((edit) => edit.renameFile(inWorkspace('.moved'), inWorkspace('moved')));
    await expectKnown({ Afterman: true });
    await workspace.fs.delete(inWorkspace('moved'), { recursive: true });
    await expectKnown({ Afterman: false });
  });

  it('follows a folder that is swapped for another at once', async () => {
    await put('swapped/deep/a.md', noteOn('Oldbranch'));
    await put('../incoming/deep/b.md', noteOn('Newbranch'));
    await expectKnown({ Oldbranch: true });
    renameSync(inWorkspace('swapped').fsPath, inWorkspace('../outgoing').fsPath);
    renameSync(inWorkspace('../incoming').fsPath, inWorkspace('swapped').fsPath);
    await expectKnown({ Oldbranch: false, Newbranch: true });
  });

  it('learns from any type of file that is added to the languages', async () => {
    await put('manual.rst', noteOn('Restructo'));
    await configure('foreword.languages', ['markdown', 'restructuredtext']);
    await expectKnown({ Restructo: true });
  });

  it("keeps the writer's lists when a remote machine has its own", async function () {
    if (!vscode.env.remoteName) this.skip();
    const { globalStorageUri } = (await session()).context;
    const remoteSettings = vscode.Uri.joinPath(globalStorageUri, '../../../Machine/settings.json').fsPath;
    const remoteListIs = (list) =>
      eventually(() => assert.deepEqual(workspace.getConfiguration('foreword').get('blockedWords'), list));
    const names = { mine: 'Localdiary', theirs: 'Remotediary', open: 'Blockedname', free: 'Freename' };
    for (const [folder, name] of Object.entries(names)) await put(`remote/${folder}/a.md`, noteOn(name));
    await expectKnown({ Localdiary: true, Remotediary: true, Blockedname: true });
    await configure('foreword.exclude', ['mine']);
    await configure('foreword.blockedWords', ['Blockedname']);
    try {
      writeFile(remoteSettings, JSON.stringify({ 'foreword.exclude': ['theirs'], 'foreword.blockedWords': ['other'] }));
      await remoteListIs(['other']);
      await expectKnown({ Freename: true, Localdiary: false, Remotediary: false, Blockedname: false });
    } finally {
      writeFile(remoteSettings, '{}');
      await remoteListIs(['Blockedname']);
    }
  });

  it('forgets a note when it becomes ignored', async () => {
    await put('later/a.md', noteOn('Soonignored'));
    await expectKnown({ Soonignored: true });
    await put('later/.gitignore', 'a.md');
    await expectKnown({ Soonignored: false });
  });

  it('forgets a note whose language is switched off, and everything when the layer is', async () => {
    await put('plain.txt', noteOn('Plaintextor'));
    await expectKnown({ Plaintextor: true });
    await configure('foreword.languages', ['markdown']);
    await expectKnown({ Firstwatch: true, Plaintextor: false });
    await configure('foreword.learnFromWorkspace', false);
    assert.equal(await (await engine()).learnedTokens(), 0);
  });

  it('keeps the nearby notes when there are too many, and changes them when the writer moves', async () => {
    const filler = 'a b c d e f g h i j\n\n'.repeat(60_000);
    for (const name of ['Eastwick', 'Westwick']) {
      for (const number of [1, 2, 3, 4]) await put(`large/${name}/deep/${number}.txt`, noteOn(name) + filler);
    }
    for (const [near, far] of [
      ['Eastwick', 'Westwick'],
      ['Westwick', 'Eastwick'],
    ]) {
      await open(await put(`large/${near}/deep/draft.md`, ''));
      await eventually(async () => {
        const running = await engine();
        await running.settled();
        const knows = async (name) =>
          (await running.predict(`We met ${name.slice(0, -1)}`)).words.some(
            ({ word, origin }) => word === name && origin === 'workspace',
          );
        assert.deepEqual(
          [(await running.learnedTokens()) > 1e6, await knows(near), await knows(far)],
          [true, true, false],
        );
      }, 80_000);
    }
    await workspace.fs.delete(inWorkspace('large'), { recursive: true });
  }).timeout(180_000);
});
