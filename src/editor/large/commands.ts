import { window } from 'vscode';
import { causeOf } from '../../corpus/failure';
import { CATALOGUE, downloadBytesOf, megabytes, type PublishedModel } from '../../large/catalogue';
import { confirm } from '../models/confirm';
import { type GivenPath, uriOf } from '../models/sources';
import { withProgress } from '../progress';
import type { Session } from '../session';
import { changeSetting, setting } from '../settings';

function installerOf({ platform }: Session) {
  if (platform.loadInstaller) return platform.loadInstaller();
  throw new Error('The large model does not run in a browser. It needs VS Code on a desktop, or a remote window.');
}

const costsOf = (model: PublishedModel) =>
  `${megabytes(downloadBytesOf(model))} to download, ${megabytes(model.memory)} of memory`;

async function pickFolder(): Promise<string | undefined> {
  const title = 'The folder with model.safetensors and tokenizer.json';
  const folders = await window.showOpenDialog({
    title,
    canSelectFolders: true,
    canSelectFiles: false,
    openLabel: 'Install',
  });
  return folders?.[0].fsPath;
}

const confirmDownload = (model: PublishedModel, hub: string) =>
  confirm(
    `Download ${model.name}?`,
    [
      `Foreword will download ${megabytes(downloadBytesOf(model))} from ${hub}/${model.repository}, under the ${model.licence} licence.`,
      `The model improves suggestions in English, and takes about ${megabytes(model.memory)} of memory in each window while you write.`,
      'It runs on this machine. Nothing that you write is sent anywhere.',
    ].join('\n\n'),
    'Download',
  );

/** A model that the writer has agreed to download, or the path of a folder. */
async function pickSource(hub: string): Promise<PublishedModel | string | undefined> {
  const items = [
    ...CATALOGUE.map((model) => ({
      label: `$(cloud-download) ${model.name}`,
      description: costsOf(model),
      detail: model.summary,
      pick: async () => ((await confirmDownload(model, hub)) ? model : undefined),
    })),
    {
      label: '$(folder) From a folder…',
      detail: 'For a machine that is offline. Nothing is downloaded.',
      pick: pickFolder,
    },
  ];
  return (await window.showQuickPick(items, { title: 'Install the Large Model' }))?.pick();
}

/** No argument starts a download, so only the writer's own answer can. */
export async function installLargeModel(session: Session, given?: GivenPath): Promise<void> {
  const installer = await installerOf(session);
  const source = given === undefined ? await pickSource(installer.hubAddress()) : uriOf(given).fsPath;
  if (!source) return;
  const folder = typeof source === 'string' ? source : undefined;
  const model = typeof source === 'string' ? await installer.modelIn(source) : source;
  const request = { store: session.large.store.fsPath, model, folder };
  const installed = await withProgress(session, `Installing ${model.name}`, (controls) =>
    installer.installLargeModel(request, controls).then(() => true),
  ).catch((cause) => Promise.reject(new Error(`The large model was not installed: ${causeOf(cause)}`, { cause })));
  if (!installed) return;
  await toggleLargeModel(session, true);
  if (!session.large.failure)
    void window.showInformationMessage(`${model.name} is installed, and Foreword now uses it.`);
}

/** Turning it on also gives one that has failed another try. */
export async function toggleLargeModel(session: Session, on = !setting('largeModel')): Promise<void> {
  if (on && !(await session.large.isInstalled())) return installLargeModel(session);
  if (session.large.failure) session.large.forget();
  if (on !== setting('largeModel')) await changeSetting('largeModel', on);
  await session.refreshLargeModel();
}

export async function removeLargeModel(session: Session): Promise<void> {
  const installer = await installerOf(session);
  const detail = 'Its files are deleted, with any part of a download. Foreword carries on with the bundled models.';
  if (!(await confirm('Remove the large model?', detail, 'Remove'))) return;
  await installer.removeLargeModel(session.large.store.fsPath);
  await session.refreshLargeModel();
}
