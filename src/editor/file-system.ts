import { FileType, Uri, workspace } from 'vscode';
import type { WritableFileSystem } from '../library/library';
import { type FileSystem, type Stat, withDisk } from '../workspace/file-system';
import { isOnDisk, topOf } from '../workspace/paths';

/** The path by which the code outside `editor/` knows a URI. */
export function pathOf({ scheme, authority, path }: Uri): string {
  const below = path.replace(/^\/*/, '/').replace(/\/$/, '');
  if (scheme !== 'file') return `${scheme}://${authority}${below}`;
  // The editor gives a drive's letter now in one case, now in the other.
  return authority
    ? `//${authority}${below}`
    : below.replace(/^\/([a-z]:)/i, (_, drive: string) => drive.toLowerCase());
}

export function uriAt(path: string): Uri {
  if (isOnDisk(path)) return Uri.file(path);
  const top = topOf(path);
  const [scheme, authority] = top.split('://');
  // A virtual folder may keep a revision in its query, which the files in it need too.
  const folder = workspace.workspaceFolders?.find(({ uri }) => topOf(pathOf(uri)) === top);
  return Uri.from({ scheme, authority, path: path.slice(top.length) || '/', query: folder?.uri.query });
}

const kindOf = (type: FileType): Stat['kind'] =>
  type & FileType.File ? 'file' : type & FileType.Directory ? 'folder' : 'other';

/** All that the editor can read. */
export const EDITOR_FILES: FileSystem = {
  list: async (folder) =>
    (await workspace.fs.readDirectory(uriAt(folder))).map(([name, type]) => [
      name,
      type & FileType.SymbolicLink ? 'link' : kindOf(type),
    ]),
  async stat(path) {
    const { type, size, mtime, ctime } = await workspace.fs.stat(uriAt(path));
    return { kind: kindOf(type), bytes: size, modified: mtime, version: `${ctime} ${mtime} ${size}` };
  },
  read: async (file) => workspace.fs.readFile(uriAt(file)),
  realPath: (path) => Promise.resolve(path),
  gitHome: () => Promise.resolve(undefined),
};

export const writableFileSystem = (disk?: FileSystem): WritableFileSystem => ({
  ...withDisk(EDITOR_FILES, disk),
  createFolder: async (path) => workspace.fs.createDirectory(uriAt(path)),
  write: async (file, bytes) => workspace.fs.writeFile(uriAt(file), bytes),
  rename: async (from, to) => workspace.fs.rename(uriAt(from), uriAt(to), { overwrite: true }),
  delete: async (file) => workspace.fs.delete(uriAt(file)),
});
