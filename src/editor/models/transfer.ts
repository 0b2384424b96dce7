import { Uri, window, workspace } from 'vscode';
import { size } from '../../text/figures';
import { pathOf, uriAt } from '../file-system';
import { nameOf } from '../files';
import { inert } from '../inert';
import type { Session } from '../session';
import { confirm } from './confirm';
import type { InstalledModel } from './installed';
import { type GivenPath, uriOf } from './sources';

const FILTERS = { 'Foreword models': ['fwm'] };

/** A model file's bytes, once all of it has been seen to load. */
async function soundBytesOf(session: Session, file: Uri): Promise<Uint8Array> {
  const failure = await (await session.engine()).checkModel({ location: pathOf(file) });
  if (failure) throw new Error(`${file.fsPath}: ${failure.cause}`);
  return workspace.fs.readFile(file);
}

export async function exportModel(session: Session, { name, uri }: InstalledModel): Promise<void> {
  const notice =
    'A model holds words and phrases of the text that it was trained on. Whoever has the file can read them.';
  if (!(await confirm(`Export “${name}”?`, notice, 'Export'))) return;
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  const defaultUri = folder && Uri.joinPath(folder, `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.fwm`);
  const target = await window.showSaveDialog({ defaultUri, filters: FILTERS, saveLabel: 'Export' });
  if (!target) return;
  const bytes = await soundBytesOf(session, uri);
  await workspace.fs.writeFile(target, bytes);
  void window.showInformationMessage(inert(`Exported “${name}” (${size(bytes.length)}) to ${target.fsPath}.`));
}

/** Copies a model file into the library. */
export async function importModel(session: Session, source?: GivenPath): Promise<void> {
  source ??= (await window.showOpenDialog({ filters: FILTERS, openLabel: 'Import' }))?.[0];
  if (!source) return;
  const file = uriOf(source);
  const bytes = await soundBytesOf(session, file);
  const { library } = session.installed;
  const path = await library.newLocation();
  await workspace.fs.writeFile(uriAt(path), bytes);
  const card = { name: nameOf(file).replace(/\.fwm$/i, ''), enabled: true, folders: [], sources: [], options: {} };
  const { name } = (await library.amend(path, () => card)) ?? card;
  await session.refreshModels();
  void window.showInformationMessage(inert(`Foreword now uses “${name}”.`));
}
