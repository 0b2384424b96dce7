import { type FileSystem, settingsText, statOf } from './file-system';
import { GitConfig } from './git-config';
import { resolvePath } from './paths';

/** What a git repository ignores apart from its .gitignore files. */
export interface Repository {
  readonly ignoresCase: boolean;
  /** The texts of the global ignore file and of `info/exclude`, which overrules it. */
  readonly excludes: readonly string[];
}

/** The repository whose working tree starts at this folder, if there is one. */
export async function repositoryAt(files: FileSystem, folder: string): Promise<Repository | undefined> {
  const dotGit = `${folder}/.git`;
  if (!(await statOf(files, dotGit))) return undefined;
  // In a worktree or a submodule, .git is a file that says where the folder is. Worktrees share most of theirs.
  const pointer = /^gitdir: (.+)/.exec(await settingsText(files, dotGit))?.[1];
  const own = pointer ? resolvePath(folder, pointer.trim()) : dotGit;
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
