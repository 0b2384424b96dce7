import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { TrainingOptions } from '../../train/options/options';
import { isAbsolute, nameOf, statOf, textOf } from '../files';
import { listSetting } from '../settings';

/** What is known of a model in the library. It is kept as JSON beside the model's file. */
export interface Card {
  readonly name: string;
  readonly enabled: boolean;
  /** The URIs of the workspace folders that it is confined to. With none, it speaks everywhere. */
  readonly folders: readonly string[];
  /** The URIs that it was trained from. An imported model has none. */
  readonly sources: readonly string[];
  readonly options: Partial<TrainingOptions>;
}

export interface InstalledModel {
  readonly name: string;
  readonly uri: Uri;
  /** Whether it is used in this window. */
  readonly speaks: boolean;
  /** A model that is named in the settings has none. */
  readonly card?: Card;
}

const MUTED = 'mutedModelFiles';

const cardFileOf = (model: Uri): Uri => model.with({ path: model.path.replace(/\.fwm$/, '.json') });
const isOpen = (folder: string): boolean => !!workspace.workspaceFolders?.some(({ uri }) => uri.toString() === folder);

export const reachesHere = ({ folders }: Card): boolean => folders.length === 0 || folders.some(isOpen);

/** A model whose card is lost stays listed, but silent, since nothing says where it may speak. */
async function cardOf(model: Uri): Promise<Card> {
  const blank = { name: nameOf(model), enabled: false, folders: [], sources: [], options: {} };
  return textOf(cardFileOf(model))
    .then((text) => ({ ...blank, ...(JSON.parse(text) as Partial<Card>) }))
    .catch(() => blank);
}

function namedInSettings(): Uri[] {
  const inFolders = (workspace.workspaceFolders ?? []).flatMap(({ uri }) =>
    listSetting('modelFiles', uri).map((path) =>
      isAbsolute(path) ? Uri.file(path) : Uri.joinPath(uri, ...path.split(/[\\/]/)),
    ),
  );
  const uris = [...inFolders, ...listSetting('modelFiles').filter(isAbsolute).map((path) => Uri.file(path))];
  return [...new Map(uris.map((uri) => [uri.toString(), uri])).values()];
}

/**
 * The writer's own models. Each has two files under a name that is never used again, and there is no index, so windows
 * that train at the same time cannot overwrite each other's work.
 */
export class Library {
  private readonly folder: Uri;

  constructor(private readonly context: ExtensionContext) {
    this.folder = Uri.joinPath(context.globalStorageUri, 'models');
  }

  /** Those in the library by name, then those named in the settings. */
  async list(): Promise<InstalledModel[]> {
    const entries = await workspace.fs.readDirectory(this.folder).then(undefined, () => []);
    const uris = entries.filter(([name]) => name.endsWith('.fwm')).map(([name]) => Uri.joinPath(this.folder, name));
    const cards = await Promise.all(uris.map(cardOf));
    const own = cards.map((card, at) => ({ name: card.name, uri: uris[at], speaks: card.enabled && reachesHere(card), card }));
    const named = namedInSettings().map((uri) => ({
      name: workspace.asRelativePath(uri),
      uri,
      speaks: !this.muted.includes(uri.toString()),
    }));
    return [...own.sort((a, b) => a.name.localeCompare(b.name)), ...named];
  }

  /** Where to write a new model. */
  async newLocation(): Promise<Uri> {
    await workspace.fs.createDirectory(this.folder);
    return Uri.joinPath(this.folder, `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}.fwm`);
  }

  /** Writes a model's card, and returns its name, which is numbered if another model has it. */
  async save(model: Uri, card: Card): Promise<string> {
    const others = (await this.list()).filter(({ uri }) => uri.toString() !== model.toString());
    let { name } = card;
    for (let number = 2; others.some((other) => other.name === name); number++) name = `${card.name} ${number}`;
    const draft = model.with({ path: `${model.path}.${Math.random().toString(36).slice(2)}` });
    await workspace.fs.writeFile(draft, new TextEncoder().encode(JSON.stringify({ ...card, name }, null, 2)));
    await workspace.fs.rename(draft, cardFileOf(model), { overwrite: true });
    return name;
  }

  /** Changes a card as it is now, which another window may have changed since it was listed. */
  async amend(model: Uri, change: Partial<Card>): Promise<string> {
    return this.save(model, { ...(await cardOf(model)), ...change });
  }

  async setEnabled({ uri, card }: InstalledModel, enabled: boolean): Promise<void> {
    const others = this.muted.filter((other) => other !== uri.toString());
    if (card) await this.amend(uri, { enabled });
    else await this.context.workspaceState.update(MUTED, enabled ? others : [...others, uri.toString()]);
  }

  async delete(model: Uri): Promise<void> {
    for (const uri of [model, cardFileOf(model)]) if (await statOf(uri)) await workspace.fs.delete(uri);
  }

  private get muted(): string[] {
    return this.context.workspaceState.get(MUTED, []);
  }
}
