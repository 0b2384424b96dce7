import { type FileStat, type Uri, workspace } from 'vscode';

export const nameOf = (uri: Uri): string => uri.path.split('/').findLast(Boolean) ?? uri.path;

export const textOf = async (uri: Uri): Promise<string> => new TextDecoder().decode(await workspace.fs.readFile(uri));

/** Undefined if there is nothing there that can be read. */
export const statOf = (uri: Uri): PromiseLike<FileStat | undefined> =>
  workspace.fs.stat(uri).then(undefined, () => undefined);
