import { type FileSystem, settingsText, statOf } from './file-system';
import { GitConfig } from './git-config';
import { resolvePath } from './paths';

/** What a git repository ignores apart from its .gitignore files. */
export interface Repository {
  readonly ignoresCase: boolean;
  /** The texts of the global ignore file and of `info/exclude`, which overrules it. */
  readonly excludes: readonly string[];
}

/** Where git keeps a working tree's own files. In a worktree or a submodule, .git is a file that says so. */
export async function gitFolderOf(files: FileSystem, folder: string): Promise<string> {
  const pointer = /^gitdir: (.+)/.exec(await settingsText(files, `${folder}/.git`))?.[1];
  return pointer ? resolvePath(folder, pointer.trim()) : `${folder}/.git`;
}

/** The repository whose working tree starts at this folder, if there is one. */
export async function repositoryAt(files: FileSystem, folder: string): Promise<Repository | undefined> {
  if (!(await statOf(files, `${folder}/.git`))) return undefined;
  const own = await gitFolderOf(files, folder);
  // Worktrees share most of theirs.
  const shared = resolvePath(own, (await settingsText(files, `${own}/commondir`)).trim());

  const user = await files.gitHome();
  const config = new GitConfig(files, own, user?.home);
  for (const file of [...(user?.configFiles ?? []), `${shared}/config`]) await config.read(file);
  if (config.flag('extensions.worktreeconfig')) await config.read(`${own}/config.worktree`);

  const ignoreFiles = [config.path('core.excludesfile', folder) ?? user?.ignoreFile ?? [], `${shared}/info/exclude`];
  return {
    ignoresCase: config.flag('core.ignorecase'),
    excludes: await Promise.all(ignoreFiles.flat().map((file) => settingsText(files, file))),
  };
}
