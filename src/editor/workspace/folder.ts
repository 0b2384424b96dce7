import picomatch from 'picomatch';
import { Uri, workspace } from 'vscode';
import { descend, type Gitignores, isIgnored, rulesAbove, type Tree, withOwnRules } from '../../corpus/gitignore';
import { isLeftOut } from '../../corpus/left-out';
import { isAbsolute, parentOf, statOf, textOf, nameOf } from '../files';
import { languageOfPath } from '../languages';
import { listSetting, setting } from '../settings';

/** A folder that may be learned from, with all that decides which of its entries may. */
export interface Folder {
  readonly uri: Uri;
  /** From the workspace folder, ending in a slash unless it is empty. */
  readonly path: string;
  readonly gitignores: Gitignores;
  readonly excludes: (path: string) => boolean;
  /** A file's language, if Foreword is on for it. */
  readonly languageOf: (path: string) => string | undefined;
}

// Where in doubt more is left out, so case never matters and a pattern's `when` clause is taken to hold.
function matcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs
    .map((glob) => glob.normalize().replace(/^\.?\/|\/$/g, ''))
    .filter(Boolean)
    // The library reads a group into `Notes (private)`, where the editor sees only a name, so both readings count.
    .flatMap((glob) => [glob, glob.replace(/[()|"]/g, '\\$&')]);
  const matches = picomatch(patterns, { dot: true, nocase: true, nonegate: true, windows: false });
  return (path) => matches(path.normalize());
}

/** Whether the editor's settings or ours leave out a path in a workspace folder. */
export function excludesIn(root: Uri): Folder['excludes'] {
  const settings = workspace.getConfiguration(undefined, root);
  const editors = ['files.exclude', 'search.exclude'].flatMap((name) =>
    Object.entries(settings.get<object>(name) ?? {}),
  );
  const own = listSetting('exclude', root).map((glob) => glob.replaceAll('\\', '/'));
  const inRoot = matcher([
    ...editors.flatMap(([glob, on]) => (on ? glob : [])),
    ...own.map((glob) => `**/${glob}`),
    ...own,
  ]);
  const absolute = matcher(own.filter(isAbsolute));
  return (path) => inRoot(path) || absolute(`${root.path.slice(1)}/${path}`);
}

function languagesIn(root: Uri): Folder['languageOf'] {
  const listed = setting('languages');
  const associations = Object.entries(workspace.getConfiguration('files', root).get<object>('associations') ?? {}).map(
    ([glob, language]) => ({ matches: matcher([glob, `**/${glob}`]), language: String(language) }),
  );
  return (path) => {
    const associated = associations.findLast(({ matches }) => matches(`${root.path.slice(1)}/${path}`));
    const language = associated?.language ?? languageOfPath(path);
    return language && listed.includes(language) ? language : undefined;
  };
}

const WORKSPACE: Tree<Uri> = {
  ignoresCase: true,
  textOf: (folder, file) => textOf(Uri.joinPath(folder, file)),
  has: async (folder, name) => !!(await statOf(Uri.joinPath(folder, name))),
  above: (folder) => (parentOf(folder).path === folder.path ? undefined : [parentOf(folder), nameOf(folder)]),
};

export async function rootFolder(uri: Uri): Promise<Folder> {
  const gitignores = await withOwnRules(WORKSPACE, (await rulesAbove(WORKSPACE, uri)) ?? [], uri);
  return { uri, path: '', gitignores, excludes: excludesIn(uri), languageOf: languagesIn(uri) };
}

export async function subfolder(parent: Folder, name: string): Promise<Folder> {
  const uri = Uri.joinPath(parent.uri, name);
  const gitignores = await withOwnRules(WORKSPACE, descend(parent.gitignores, name), uri);
  return { ...parent, uri, path: `${parent.path}${name}/`, gitignores };
}

export const admits = ({ path, gitignores, excludes }: Folder, name: string, isFolder: boolean): boolean =>
  !isLeftOut(name) && !excludes(path + name) && !isIgnored(gitignores, isFolder ? `${name}/` : name);
