import { commands, type QuickPickItem, QuickPickItemKind, Uri, window, workspace } from 'vscode';
import type { Card } from '../../library/card';
import { size } from '../../text/figures';
import { pathOf } from '../file-system';
import { nameOf, statOf } from '../files';
import { inert } from '../inert';
import type { Session } from '../session';
import { changeSetting, setting } from '../settings';
import { confirm } from './confirm';
import type { InstalledModel } from './installed';
import { askForName } from './options-sheet';
import { rememberedExclusions, retrain, retrainWithoutRemembered } from './retrain';
import { exportModel, importModel } from './transfer';

type Action = QuickPickItem & { readonly run?: () => unknown };

function actionsFor(session: Session, model: InstalledModel, card: Card, isSound: boolean): (Action | false)[] {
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
    confined && {
      label: '$(globe) Use Everywhere',
      run: () => library.amend(path, () => ({ enabled: true, folders: [] })),
    },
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
    isSound && { label: '$(export) Export…', run: () => exportModel(session, model) },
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

function manageModel(session: Session, model: InstalledModel, isSound: boolean): Promise<void> {
  const enabled = model.card?.enabled ?? model.speaks;
  return offer(inert(model.name), [
    {
      label: enabled ? '$(circle-slash) Disable' : '$(check) Enable',
      run: () => session.installed.setEnabled(model, !enabled),
    },
    ...(model.card ? actionsFor(session, model, model.card, isSound) : []),
  ]);
}

function reachOf({ card }: InstalledModel): string {
  if (!card) return 'named in the settings';
  if (card.folders.length === 0) return 'everywhere';
  return `only in ${card.folders.map((folder) => nameOf(Uri.parse(folder))).join(', ')}`;
}

async function rowFor(session: Session, model: InstalledModel): Promise<Action> {
  const stat = await statOf(model.uri);
  const failure = await (await session.engine()).checkModel({ location: pathOf(model.uri) }, true);
  const [icon, state] = failure
    ? ['warning', stat ? 'cannot be used' : 'missing']
    : model.speaks
      ? ['check', 'in use']
      : ['blank', 'not in use'];
  const file = stat ? [size(stat.size), new Date(stat.mtime).toLocaleDateString()] : [];
  return {
    label: `$(${icon}) ${inert(model.name)}`,
    description: inert([state, reachOf(model), ...file].join(' · ')),
    detail: failure && inert(failure.cause),
    run: () => manageModel(session, model, !failure),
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
    models.some(({ speaks }) => speaks) && {
      label: '$(discard) Use Only the Bundled Model',
      run: () => useBundledModel(session),
    },
  ]);
  await session.refreshModels();
}

/** Disables the models that speak here. None is deleted. */
export async function useBundledModel(session: Session): Promise<void> {
  for (const model of await session.installed.list())
    if (model.speaks) await session.installed.setEnabled(model, false);
  await session.refreshModels();
  window.setStatusBarMessage('Foreword now uses only its bundled model.', 4000);
}
