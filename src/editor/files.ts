import { type FileStat, Uri, workspace } from 'vscode';

export const isAbsolute = (path: string): boolean => /^([a-z]:)?[\\/]/i.test(path);
export const parentOf = (uri: Uri): Uri => Uri.joinPath(uri, '..');
export const nameOf = (uri: Uri): string => uri.path.split('/').findLast(Boolean) ?? uri.path;

/** Whether a URI is a folder's own, or lies below it. */
export const isWithin = (uri: Uri | string, folder: Uri | string): boolean =>
  `${uri.toString()}/`.startsWith(folder.toString().replace(/\/?$/, '/'));

export const textOf = async (uri: Uri): Promise<string> => new TextDecoder().decode(await workspace.fs.readFile(uri));

/** Undefined if there is nothing there that can be read. */
export const statOf = (uri: Uri): PromiseLike<FileStat | undefined> =>
  workspace.fs.stat(uri).then(undefined, () => undefined);
