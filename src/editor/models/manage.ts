import { commands, type QuickPickItem, QuickPickItemKind, Uri, window, workspace } from 'vscode';
import type { Card } from '../../library/card';
import { pathOf, uriAt } from '../file-system';
import { nameOf, statOf } from '../files';
import { inert } from '../inert';
import type { Session } from '../session';
import { changeSetting, setting } from '../settings';
import { confirm } from './confirm';
import type { InstalledModel } from './installed';
import { askForName } from './options-sheet';
import { rememberedExclusions, retrain, retrainWithoutRemembered } from './retrain';
import { type GivenPath, uriOf } from './sources';

type Action = QuickPickItem & { readonly run?: () => unknown };

const BYTES = { notation: 'compact', style: 'unit', unit: 'byte', unitDisplay: 'narrow' } as const;
const FILTERS = { 'Foreword models': ['fwm'] };

async function exportModel({ name, uri }: InstalledModel): Promise<void> {
  const notice = 'A model holds words and phrases of the text that it was trained on. Whoever has the file can read them.';
  if (!(await confirm(`Export “${name}”?`, notice, 'Export'))) return;
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const defaultUri = folder && Uri.joinPath(folder, `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.fwm`);
  const target = await window.showSaveDialog({ defaultUri, filters: FILTERS, saveLabel: 'Export' });
  if (target) await workspace.fs.writeFile(target, await workspace.fs.readFile(uri));
}

function actionsFor(session: Session, model: InstalledModel, card: Card): (Action | false)[] {
  const { library } = session.installed;
  const { name, uri } = model;
  const path = pathOf(uri);
  const here = workspace.workspaceFolders?.map((folder) => folder.uri.toString()) ?? [];
  const confined = card.folders.length > 0;
  const retrains = card.sources.length > 0;
  async function rename(): Promise<void> {
    const chosen = await askForName(name);
    if (chosen) await library.amend(path, () => ({ name: chosen }));
  }
  return [
    confined && { label: '$(globe) Use Everywhere', run: () => library.amend(path, () => ({ enabled: true, folders: [] })) },
    here.length > 0 &&
      !(confined && model.reachesHere) && {
        label: `$(root-folder) Use ${confined ? 'in This Workspace Too' : 'Only in This Workspace'}`,
        run: () => library.amend(path, ({ folders }) => ({ enabled: true, folders: [...folders, ...here] })),
      },
    retrains && { label: '$(refresh) Retrain', run: () => retrain(session, 'at once', uri, card) },
    retrains && { label: '$(settings) Retrain with Options…', run: () => retrain(session, 'with options', uri, card) },
    rememberedExclusions(card).length > 0 && {
      label: '$(unlock) Retrain Without Old Exclusions…',
      run: () => retrainWithoutRemembered(session, uri, card),
    },
    { label: '$(edit) Rename…', run: rename },
    { label: '$(export) Export…', run: () => exportModel(model) },
    {
      label: '$(trash) Delete…',
      run: async () => (await confirm(`Delete “${name}”?`, 'This cannot be undone.', 'Delete')) && library.delete(path),
    },
  ];
}

async function offer(title: string, actions: readonly (Action | false)[]): Promise<void> {
  const items = actions.filter((action) => action !== false);
  await (await window.showQuickPick(items, { title }))?.run?.();
}

function manageModel(session: Session, model: InstalledModel): Promise<void> {
  const enabled = model.card?.enabled ?? model.speaks;
  return offer(inert(model.name), [
    { label: enabled ? '$(circle-slash) Disable' : '$(check) Enable', run: () => session.installed.setEnabled(model, !enabled) },
    ...(model.card ? actionsFor(session, model, model.card) : []),
  ]);
}

function reachOf({ card }: InstalledModel): string {
  if (!card) return 'named in the settings';
  if (card.folders.length === 0) return 'everywhere';
  return `only in ${card.folders.map((folder) => nameOf(Uri.parse(folder))).join(', ')}`;
}

async function rowFor(session: Session, model: InstalledModel): Promise<Action> {
  const stat = await statOf(model.uri);
  const file = stat ? `${stat.size.toLocaleString('en', BYTES)} · ${new Date(stat.mtime).toLocaleDateString()}` : 'missing';
  return {
    label: `$(${model.speaks ? 'check' : 'blank'}) ${inert(model.name)}`,
    description: inert(`${model.speaks ? 'in use' : 'not in use'} · ${reachOf(model)} · ${file}`),
    run: () => manageModel(session, model),
  };
}

export async function manageModels(session: Session): Promise<void> {
  const models = await session.installed.list();
  const blend = setting('blend');
  await offer('Manage Models', [
    ...(await Promise.all(models.map((model) => rowFor(session, model)))),
    { label: '', kind: QuickPickItemKind.Separator },
    { label: '$(mortar-board) Train Model from Corpus…', run: () => commands.executeCommand('foreword.train') },
    { label: '$(settings) Train Model with Options…', run: () => commands.executeCommand('foreword.trainWithOptions') },
    { label: '$(add) Import Model File…', run: () => importModel(session) },
    models.length > 0 && {
      label: `$(layers) ${blend ? 'Use My Models Alone' : 'Blend My Models with the Bundled One'}`,
      run: () => changeSetting('blend', !blend),
    },
    models.some(({ speaks }) => speaks) && { label: '$(discard) Use Only the Bundled Model', run: () => useBundledModel(session) },
  ]);
  await session.refreshModels();
}

/** Copies a model file into the library, once it has been seen to load. */
export async function importModel(session: Session, source?: GivenPath): Promise<void> {
  source ??= (await window.showOpenDialog({ filters: FILTERS, openLabel: 'Import' }))?.[0];
  if (!source) return;
  const file = uriOf(source);
  const failure = await (await session.engine()).checkModel({ location: pathOf(file) });
  if (failure) throw new Error(`${file.fsPath}: ${failure.cause}`);
  const { library } = session.installed;
  const path = await library.newLocation();
  await workspace.fs.writeFile(uriAt(path), await workspace.fs.readFile(file));
  const card = { name: nameOf(file).replace(/\.fwm$/i, ''), enabled: true, folders: [], sources: [], options: {} };
  const { name } = (await library.amend(path, () => card)) ?? card;
  await session.refreshModels();
  void window.showInformationMessage(inert(`Foreword now uses “${name}”.`));
}

/** Disables the models that speak here. None is deleted. */
export async function useBundledModel(session: Session): Promise<void> {
  for (const model of await session.installed.list()) if (model.speaks) await session.installed.setEnabled(model, false);
  await session.refreshModels();
  window.setStatusBarMessage('Foreword now uses only its bundled model.', 4000);
}
