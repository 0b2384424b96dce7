import { isOnDisk } from './paths';

export type EntryKind = 'file' | 'folder' | 'link' | 'other';

export interface Stat {
  readonly kind: Exclude<EntryKind, 'link'>;
  readonly bytes: number;
  /** In milliseconds since 1970. */
  readonly modified: number;
  /** Differs when the file has been changed or replaced. */
  readonly version: string;
}

/** Where git keeps the user's own settings. */
export interface GitHome {
  readonly home: string;
  /** Later ones overrule earlier ones. */
  readonly configFiles: readonly string[];
  /** The global ignore file, unless a config file names another. */
  readonly ignoreFile: string;
}

/** A disk, or whatever the editor can read. It takes and gives plain data, so it can be called from another thread. */
export interface FileSystem {
  list(folder: string): Promise<[name: string, kind: EntryKind][]>;
  /** Of what a link leads to. */
  stat(path: string): Promise<Stat>;
  read(file: string): Promise<Uint8Array>;
  /** The path without links, spelled as it is stored. */
  realPath(path: string): Promise<string>;
  /** Undefined where there is no disk. */
  gitHome(): Promise<GitHome | undefined>;
}

/** Undefined if there is nothing there that can be read. */
export const statOf = (files: FileSystem, path: string): Promise<Stat | undefined> =>
  files.stat(path).catch(() => undefined);

export const realPathOf = (files: FileSystem, path: string): Promise<string> => files.realPath(path).catch(() => path);

/** The text of a file of settings, which is empty if it is missing. A pipe or a device would never end, and is not read. */
export async function settingsText(files: FileSystem, path: string): Promise<string> {
  if ((await statOf(files, path))?.kind !== 'file') return '';
  return new TextDecoder().decode(await files.read(path).catch(() => undefined));
}

/** Reads a disk directly where there is one, since only then are real paths known. */
export function withDisk(files: FileSystem, disk = files): FileSystem {
  const holding = (path: string) => (isOnDisk(path) ? disk : files);
  return {
    list: (folder) => holding(folder).list(folder),
    stat: (path) => holding(path).stat(path),
    read: (file) => holding(file).read(file),
    realPath: (path) => holding(path).realPath(path),
    gitHome: () => disk.gitHome(),
  };
}
