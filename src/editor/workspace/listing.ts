import { FileType, Uri, workspace } from 'vscode';
import { isWithin, nameOf, parentOf, statOf } from '../files';
import { pace } from '../pace';
import { setting } from '../settings';
import { admits, type Folder, rootFolder, subfolder } from './folder';

/** A larger file is a log or a dump, and would crowd out the rest. */
export const LARGEST_NOTE = 5e6;
/** Folders and notes. Past this many, the workspace is a whole disk, and what lies deepest is not listed. */
const MOST_ENTRIES = 100_000;
/** Entries looked at together, since each answer may come over a network. */
const AT_ONCE = 16;

/** A prose file that may be learned from. */
export interface Note {
  readonly uri: Uri;
  readonly folder: Folder;
  readonly language: string;
  readonly modified: number;
}

/** The workspace's notes. Symbolic links are never followed, as they may lead out of it or round in a loop. */
export class Listing {
  private readonly folders = new Map<string, Folder>();
  private readonly notes = new Map<string, Note>();

  /** `changed` is told of each note that is found, found again or gone, by its URI as a string. */
  constructor(
    private readonly changed: (key: string, note: Note | undefined) => void,
    private readonly signal: AbortSignal,
  ) {}

  /** Whether a file lies in a folder that is learned from. */
  covers(uri: Uri): boolean {
    return this.folders.has(parentOf(uri).toString());
  }

  async scan(): Promise<void> {
    const roots = (workspace.workspaceFolders ?? []).filter(({ uri }) => setting('enabled', uri));
    await this.walk(await Promise.all(roots.map(({ uri }) => rootFolder(uri))));
  }

  /** Looks at a file or folder that was created or changed. */
  async add(uri: Uri): Promise<void> {
    const folder = this.folders.get(parentOf(uri).toString());
    const stat = folder && !this.folders.has(uri.toString()) && (await statOf(uri));
    if (stat) await this.walk(await this.visit(folder, nameOf(uri), stat.type));
  }

  remove(uri: Uri): void {
    const gone = uri.toString();
    if (!this.folders.has(gone)) return this.forget(gone);
    for (const key of this.folders.keys()) if (isWithin(key, gone)) this.folders.delete(key);
    for (const key of this.notes.keys()) if (isWithin(key, gone)) this.forget(key);
  }

  private forget(key: string): void {
    if (this.notes.delete(key)) this.changed(key, undefined);
  }

  private async walk(queue: Folder[]): Promise<void> {
    for (const folder of queue) {
      this.folders.set(folder.uri.toString(), folder);
      const entries = await workspace.fs.readDirectory(folder.uri).then(undefined, () => []);
      for (let from = 0; from < entries.length; from += AT_ONCE) {
        if (this.signal.aborted || this.folders.size + this.notes.size >= MOST_ENTRIES) return;
        const visits = entries.slice(from, from + AT_ONCE).map(([name, type]) => this.visit(folder, name, type));
        queue.push(...(await Promise.all(visits)).flat());
        await pace();
      }
    }
  }

  /** Lists a note, or returns a folder to walk. */
  private async visit(folder: Folder, name: string, type: FileType): Promise<Folder[]> {
    if (type === FileType.Directory && admits(folder, name, true)) {
      const inner = await subfolder(folder, name);
      // A workspace folder inside another answers to its own settings.
      return workspace.workspaceFolders?.some(({ uri }) => uri.toString() === inner.uri.toString()) ? [] : [inner];
    }
    const language = type === FileType.File && folder.languageOf(folder.path + name);
    if (!language || !admits(folder, name, false)) return [];
    const uri = Uri.joinPath(folder.uri, name);
    const stat = await statOf(uri);
    if (stat && stat.size <= LARGEST_NOTE) {
      const note = { uri, folder, language, modified: stat.mtime };
      this.notes.set(uri.toString(), note);
      this.changed(uri.toString(), note);
    } else this.forget(uri.toString());
    return [];
  }
}
