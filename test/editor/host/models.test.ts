import assert from 'node:assert/strict';
import { renameSync, symlinkSync } from 'node:fs';
import * as vscode from 'vscode';
import { size } from '../../../src/text/figures';
import type { Summary } from '../../../src/train/request';
import { eventually } from '../driver/eventually';
import { configure, inWorkspace, put, run, session, tidy, wordsAt, watchErrors } from './window';

const { fs } = vscode.workspace;
const corpusOn = (name: string) =>
  `We must thank ${name} for the tea. Later we must thank ${name} again.\n\n`.repeat(5);
const knows = async (name: string) => (await wordsAt(`We must thank ${name.slice(0, -2)}▮`)).includes(name);
const speaksEnglish = async () => (await wordsAt('Thank you very m▮')).includes('much');
const installed = async () => (await session()).installed.list();
const library = async () => (await session()).installed.library;
const stored = async () => (await library()).list();

async function trainOn(name: string, options?: object): Promise<Summary> {
  return run<Summary>('train', await put(`corpus/${name}.txt`, corpusOn(name)), options);
}

/** Runs a command with stand-ins for some of the window's dialogs. */
async function runWith(dialogs: object, command: string, input: unknown[] = [], until = () => {}): Promise<void> {
  const real = Object.fromEntries(Object.keys(dialogs).map((name) => [name, vscode.window[name]]));
  Object.assign(vscode.window, dialogs);
  await run(command, ...input)
    .then(until)
    .then(() => Object.assign(vscode.window, real));
}

/** Chooses an action for the only model in Manage Models, and returns the warnings that it raised. */
async function manage(action: RegExp, { agrees = true, whileTraining = async () => {} } = {}): Promise<string[]> {
  const { withProgress } = vscode.window;
  const warnings: string[] = [];
  const dialogs = {
    showQuickPick: async (items, { title }) =>
      title === 'Manage Models' ? items[0] : items.find(({ label }) => action.test(label)),
    showWarningMessage: async (question, _, answer) => (warnings.push(question), agrees ? answer : undefined),
    withProgress: (view, task) => withProgress(view, (...input) => whileTraining().then(() => task(...input))),
  };
  await runWith(dialogs, 'manageModels');
  return warnings;
}

/** The first row of Manage Models, and the actions that it offers. */
async function firstRow(): Promise<{ row: string; actions: string }> {
  const lists: vscode.QuickPickItem[][] = [];
  await runWith({ showQuickPick: async (items) => (lists.push(items) === 1 ? items[0] : undefined) }, 'manageModels');
  const { label, description, detail = '' } = lists[0][0];
  return { row: `${label} | ${description} | ${detail}`, actions: String(lists[1].map(({ label }) => label)) };
}

describe("the writer's own models", () => {
  beforeEach(() => configure('foreword.learnFromWorkspace', false));
  afterEach(async () => {
    await tidy();
    for (const { path } of await stored()) await (await library()).delete(path);
    await (await session()).refreshModels();
  });

  it('speak beside the bundled one, or alone, until the writer returns to it', async () => {
    await trainOn('Brambleton');
    assert.deepEqual([await knows('Brambleton'), await speaksEnglish()], [true, true]);
    await configure('foreword.blend', false);
    await eventually(async () => assert.deepEqual([await knows('Brambleton'), await speaksEnglish()], [true, false]));
    await run('useBundledModel');
    assert.deepEqual([await knows('Brambleton'), await speaksEnglish()], [false, true]);
    assert.equal((await installed()).length, 1);
  });

  it("are trained from the Explorer's selection, past a file that cannot be read", async () => {
    const selection = [await put('picked/a.md', corpusOn('Pickford')), await put('picked/b.docx', 'PK\x03\x04 broken')];
    const { files, failures } = await run<Summary>('train', selection[1], selection);
    assert.deepEqual([files, failures.map(({ path }) => path)], [1, [selection[1].fsPath]]);
    assert.ok(await knows('Pickford'));
  });

  it('leave out of a folder what the settings exclude, unless that was chosen', async () => {
    await configure('foreword.exclude', ['journal']);
    await put('mixed/a.md', corpusOn('Publicus'));
    await put('mixed/journal/a.md', corpusOn('Privatus'));
    await run('train', 'mixed');
    assert.deepEqual([await knows('Publicus'), await knows('Privatus')], [true, false]);
    await run('train', 'mixed/journal');
    assert.ok(await knows('Privatus'));
  });

  it('remember their exclusions where the settings lack them, until told to forget', async () => {
    await configure('foreword.exclude', ['diary'], false);
    await put('kept/a.md', corpusOn('Publicus'));
    await put('kept/diary/a.md', corpusOn('Privatus'));
    await run('train', 'kept');
    await configure('foreword.exclude', undefined, false);
    await put('kept/b.md', corpusOn('Laterius'));
    await manage(/Retrain$/);
    assert.deepEqual([await knows('Laterius'), await knows('Privatus')], [true, false]);
    await manage(/Without Old Exclusions/);
    assert.ok(await knows('Privatus'));
  });

  it("leave out of a folder elsewhere what the writer's settings and its own exclude", async () => {
    await configure('foreword.exclude', ['diary']);
    await put('../away/.vscode/settings.json', '{ "foreword.exclude": ["letters"] }');
    for (const name of ['open', 'diary', 'letters']) await put(`../away/${name}/a.md`, corpusOn('Anyone'));
    assert.equal((await run<Summary>('train', inWorkspace('../away'))).files, 1);
  });

  it('ask before retraining a folder elsewhere, if their card says nothing of exclusions', async () => {
    await put('../older/a.md', corpusOn('Oldcastle'));
    await run('train', inWorkspace('../older'));
    await (await library()).amend((await stored())[0].path, () => ({ rules: undefined }));
    await put('../older/b.md', corpusOn('Newcomerly'));
    assert.match(String(await manage(/Retrain$/, { agrees: false })), /Retrain it here\?/);
    assert.ok(!(await knows('Newcomerly')));
    await manage(/Retrain$/);
    assert.deepEqual([await knows('Newcomerly'), await manage(/Retrain$/)], [true, []]);
  });

  it('are not trained from a workspace folder where Foreword is off', async () => {
    await put('off/a.md', corpusOn('Offenbury'));
    await configure('foreword.enabled', false, false);
    const errors = await watchErrors();
    assert.equal(await run('train', inWorkspace('.')), undefined);
    assert.match(String(errors()), /Foreword is switched off there/);
  });

  it("keep the workspace's exclusions and stay in it, when it is reached by another path", async () => {
    await configure('foreword.exclude', [inWorkspace('aliased/diary').fsPath], false);
    for (const name of ['open', 'diary']) await put(`aliased/${name}/a.md`, corpusOn('Anyone'));
    symlinkSync(inWorkspace('aliased').fsPath, inWorkspace('../alias').fsPath, 'junction');
    assert.equal((await run<Summary>('train', inWorkspace('../alias'))).files, 1);
    assert.deepEqual((await stored())[0].card.folders, [inWorkspace('.').toString()]);
  });

  it('keep a name that they were given while retraining, and stay deleted', async () => {
    await trainOn('Racewell');
    const [{ path }] = await stored();
    await manage(/Retrain$/, {
      whileTraining: async () => void (await (await library()).amend(path, () => ({ name: 'New' }))),
    });
    const [{ name, uri }] = await installed();
    assert.equal(name, 'New');
    await manage(/Retrain$/, { whileTraining: async () => (await library()).delete(path) });
    assert.deepEqual([await fs.readDirectory(vscode.Uri.joinPath(uri, '..')), await knows('Racewell')], [[], false]);
  });

  it("take the command line's options", async () => {
    const [full, short] = [await trainOn('Orderly'), await trainOn('Orderly', { order: 1, name: 'Short' })];
    assert.ok(short.ngrams < full.ngrams);
    assert.deepEqual(
      (await installed()).map(({ name }) => name),
      ['Orderly.txt', 'Short'],
    );
  });

  it('never replace one another, even when trained at once under one name', async () => {
    await Promise.all(['Twinsome', 'Twainish'].map((name) => trainOn(name, { name: 'Mine' })));
    await trainOn('Thirdly', { name: 'Mine' });
    for (const name of ['Twinsome', 'Twainish', 'Thirdly']) assert.ok(await knows(name), name);
    assert.match(String((await installed()).map(({ name }) => name)), /Mine \d/);
  });

  it('are confined to the workspace whose files they were trained from', async () => {
    await trainOn('Insidorp');
    await run('train', await put('../elsewhere.txt', corpusOn('Outsidorp')));
    const [outside, inside] = await installed();
    assert.deepEqual([outside.card!.folders, inside.card!.folders], [[], [inWorkspace('.').toString()]]);
    await (await library()).amend((await stored())[1].path, () => ({ folders: ['file:///another/workspace'] }));
    await (await session()).refreshModels();
    assert.deepEqual([await knows('Insidorp'), (await installed())[0].speaks], [false, true]);
  });

  it('are unchanged by a corpus with no prose', async () => {
    await trainOn('Survivorix');
    assert.equal(await run('train', await put('corpus/code.md', '```\nlet a = 1\n```\n')), undefined);
    assert.equal((await fs.readDirectory(vscode.Uri.joinPath((await installed())[0].uri, '..'))).length, 2);
    assert.ok(await knows('Survivorix'));
  });

  it('are listed as they are: a damaged one is not in use and cannot be exported, until it is retrained', async () => {
    const { bytes } = await trainOn('Mendleby');
    const [{ uri }] = await installed();
    for (const damaged of [0, bytes >> 1]) {
      assert.match((await firstRow()).row, new RegExp(`check.* in use · .* · ${size(bytes)} ·`));
      await fs.writeFile(uri, (await fs.readFile(uri)).fill(7, damaged, damaged + 8));
      const { row, actions } = await firstRow();
      assert.match(row, /warning.* cannot be used .*\| .*(damaged|not a Foreword model)/);
      assert.doesNotMatch(actions, /Export/);
      await manage(/Retrain$/);
      assert.ok(await knows('Mendleby'));
    }
  });

  it('count the unreadable files that their summary has no room for', async () => {
    await put('many/a.md', corpusOn('Anyone'));
    for (const name of 'bcdef') await put(`many/${name}.docx`, 'PK\x03\x04 broken');
    let said = '';
    await runWith({ showWarningMessage: async (message) => void (said = message) }, 'train', ['many']);
    assert.match(said, /d\.docx.* The log names 2 more files that could not be read\.$/);
  });

  it('refuse a wrong number of weights as it is typed, and keep the choices after a failure', async () => {
    const sources = [await put('weighed/a.md', corpusOn('Anyone')), await put('weighed/b.md', corpusOn('Anyone'))];
    const picks = ['Weights', 'Minimum count', '$(play) Train'];
    const verdicts: unknown[] = [];
    let reopened: vscode.QuickPickItem[] = [];
    const dialogs = {
      async showQuickPick(items) {
        const pick = picks.shift();
        if (!pick) reopened = items;
        return items.find(({ label }) => label === pick);
      },
      async showInputBox({ title, validateInput }) {
        if (title !== 'Weights') return '1000';
        verdicts.push(...['3', '3,1', '3,1,2'].map((text) => /2, not \d/.test(validateInput(text))));
        return '3,1';
      },
      showErrorMessage: async (_, button) => button,
    };
    await runWith(dialogs, 'trainWithOptions', [sources], () => eventually(() => assert.ok(reopened.length > 0)));
    assert.deepEqual(verdicts, [true, false, true]);
    assert.equal(reopened.find(({ label }) => label === 'Weights')?.description, '3,1');
  });

  it('cannot be trained from a virtual file system, and say so', async () => {
    const errors = await watchErrors();
    assert.equal(await run('train', vscode.Uri.parse('vscode-vfs://github/team/notes')), undefined);
    assert.match(String(errors()), /team\/notes is not on a disk/);
  });

  describe('as files', () => {
    let bytes: Uint8Array;
    before(async () => {
      await trainOn('Teamworth');
      const [{ uri }] = await installed();
      bytes = await fs.readFile(uri);
      await (await library()).delete((await stored())[0].path);
    });

    it("are named in a team's settings, and followed as they change", async () => {
      await configure('foreword.modelFiles', ['team/our model.fwm'], false);
      await eventually(async () => assert.match(String((await session()).models.failures), /there is no such file/));
      await put('team/our model.fwm', bytes);
      await eventually(async () => assert.ok(await knows('Teamworth')));
      assert.deepEqual((await session()).models.failures, []);
    });

    for (const folder of ['moving', '../moving-outside']) {
      it(`are missed when their folder moves away, and used when it is back: ${folder}`, async () => {
        const model = await put(`${folder}/models/team.fwm`, bytes);
        const [here, away] = [folder, `${folder}-away`].map((path) => inWorkspace(path).fsPath);
        await configure('foreword.modelFiles', [model.fsPath]);
        await eventually(async () => assert.ok(await knows('Teamworth')));
        renameSync(here, away);
        await eventually(async () => assert.match(String((await session()).models.failures), /no such file/));
        assert.match((await firstRow()).row, /warning.* missing · named in the settings/);
        renameSync(away, here);
        await eventually(async () => assert.ok(await knows('Teamworth')));
      });
    }

    it('are imported only if they load', async () => {
      await run('importModel', await put('team/bad.fwm', 'hello'));
      await run('importModel', await put('team/good.fwm', bytes));
      assert.deepEqual(
        (await installed()).map(({ name }) => name),
        ['good'],
      );
      assert.ok(await knows('Teamworth'));
    });

    it('each get their own message when bad, and the bundled model carries on', async () => {
      await put('bad/cut.fwm', bytes.slice(0, -9));
      await put('bad/foreign.fwm', 'Dear reader');
      await put('bad/newer.fwm', Uint8Array.from(bytes).fill(99, 8, 9));
      await configure('foreword.blend', false);
      await configure('foreword.modelFiles', ['bad/cut.fwm', 'bad/foreign.fwm', 'bad/newer.fwm'], false);
      const messages = /cut\.fwm: .*cut off.*foreign\.fwm: not a Foreword model.*newer\.fwm: .*newer Foreword/;
      await eventually(async () => assert.match(String((await session()).models.failures), messages));
      assert.ok(await speaksEnglish());
    });
  });
});
