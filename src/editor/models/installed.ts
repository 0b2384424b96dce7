import { type ExtensionContext, Uri, workspace } from 'vscode';
import type { Card } from '../../library/card';
import { Library, type WritableFileSystem } from '../../library/library';
import { isSameFolder, overlaps } from '../../library/reach';
import { isAbsolute } from '../../workspace/paths';
import { pathOf, uriAt } from '../file-system';
import { listSetting } from '../settings';

export interface InstalledModel {
  readonly name: string;
  readonly uri: Uri;
  /** Whether it is meant for this window's workspace. */
  readonly reachesHere: boolean;
  /** Whether it is also enabled, and so used. */
  readonly speaks: boolean;
  /** A model that is named in the settings has none. */
  readonly card?: Card;
}

const MUTED = 'mutedModelFiles';

const openFolders = (): Uri[] => workspace.workspaceFolders?.map(({ uri }) => uri) ?? [];

function namedInSettings(): Uri[] {
  const inFolders = openFolders().flatMap((uri) =>
    listSetting('modelFiles', uri).map((path) =>
      isAbsolute(path) ? Uri.file(path) : Uri.joinPath(uri, ...path.split(/[\\/]/)),
    ),
  );
  const uris = [
    ...inFolders,
    ...listSetting('modelFiles')
      .filter(isAbsolute)
      .map((path) => Uri.file(path)),
  ];
  return [...new Map(uris.map((uri) => [uri.toString(), uri])).values()];
}

/** The library's models and those that the settings name, as this window sees them. */
export class InstalledModels {
  readonly library: Library;

  constructor(
    private readonly context: ExtensionContext,
    private readonly files: WritableFileSystem,
  ) {
    this.library = new Library(files, `${pathOf(context.globalStorageUri)}/models`);
  }

  /** Those in the library by name, then those named in the settings. */
  async list(): Promise<InstalledModel[]> {
    const own = (await this.library.list()).map(async ({ path, card }) => {
      const reachesHere = card.folders.length === 0 || (await this.isAnyOpen(card.folders));
      return { name: card.name, uri: uriAt(path), reachesHere, speaks: card.enabled && reachesHere, card };
    });
    const named = namedInSettings().map((uri) => ({
      name: workspace.asRelativePath(uri),
      uri,
      reachesHere: true,
      speaks: !this.muted.includes(uri.toString()),
    }));
    return [...(await Promise.all(own)), ...named];
  }

  async setEnabled({ uri, card }: InstalledModel, enabled: boolean): Promise<void> {
    const others = this.muted.filter((other) => other !== uri.toString());
    if (card) await this.library.amend(pathOf(uri), () => ({ enabled }));
    else await this.context.workspaceState.update(MUTED, enabled ? others : [...others, uri.toString()]);
  }

  /** The workspace folders that hold any of the sources, or that any of them holds, as a card names them. */
  async foldersOf(sources: readonly Uri[]): Promise<string[]> {
    const found = openFolders().map(async (folder) => {
      const answers = sources.map((source) => overlaps(this.files, pathOf(folder), pathOf(source)));
      return (await Promise.all(answers)).includes(true) ? [folder.toString()] : [];
    });
    return (await Promise.all(found)).flat();
  }

  private async isAnyOpen(folders: readonly string[]): Promise<boolean> {
    const answers = folders.flatMap((folder) =>
      openFolders().map((open) => isSameFolder(this.files, pathOf(open), pathOf(Uri.parse(folder)))),
    );
    return (await Promise.all(answers)).includes(true);
  }

  private get muted(): string[] {
    return this.context.workspaceState.get(MUTED, []);
  }
}
