// As much of the built-in Git extension's interface as Foreword uses.
import { type Event, extensions, type TextDocument, Uri } from 'vscode';
import type { StagedFile } from '../../engine/api';
import { isReadWhenStaged, LARGEST_STAGED, MOST_STAGED } from '../../text/commit/staged';
import { MOST_MESSAGES } from '../../text/commit/message';
import type { FileSystem } from '../../workspace/file-system';
import { foldPath, parentOf } from '../../workspace/paths';
import { gitFolderOf } from '../../workspace/repository';
import { pathOf } from '../file-system';

interface GitCommit {
  readonly message: string;
  readonly parents: readonly string[];
  readonly authorName?: string;
}

export interface GitRepository {
  readonly rootUri: Uri;
  readonly state: {
    readonly HEAD?: { readonly commit?: string };
    readonly indexChanges: readonly { readonly uri: Uri; readonly originalUri: Uri }[];
    readonly onDidChange: Event<void>;
  };
  log(options: { maxEntries: number }): Promise<GitCommit[]>;
  /** An empty revision is the index. */
  getObjectDetails(revision: string, path: string): Promise<{ size: number }>;
  show(revision: string, path: string): Promise<string>;
}

interface GitExtension {
  readonly enabled: boolean;
  getAPI(version: 1): { readonly repositories: readonly GitRepository[] };
}

/** The repository that a commit box or a commit message file belongs to, if Git is there and has opened it. */
export async function repositoryOf({ uri }: TextDocument, files: FileSystem): Promise<GitRepository | undefined> {
  const extension = extensions.getExtension<GitExtension>('vscode.git');
  const repositories = extension?.isActive && extension.exports.enabled ? extension.exports.getAPI(1).repositories : [];
  const root = new URLSearchParams(uri.query).get('rootUri');
  const sought = foldPath(root ? pathOf(Uri.parse(root)) : parentOf(pathOf(uri)));
  for (const repository of repositories) {
    const folder = pathOf(repository.rootUri);
    // The message file of a worktree or a submodule lies inside another repository.
    if (foldPath(root ? folder : await gitFolderOf(files, folder)) === sought) return repository;
  }
  return undefined;
}

/** The messages that people wrote, the newest first. */
export async function historyOf(repository: GitRepository): Promise<string[]> {
  const commits = repository.state.HEAD?.commit ? await repository.log({ maxEntries: MOST_MESSAGES }) : [];
  return commits
    .filter(({ parents, authorName }) => parents.length < 2 && !authorName?.endsWith('[bot]'))
    .map(({ message }) => message);
}

/** Each staged file's path from the root, with the path that it had before it was renamed. */
export function stagedPathsOf({ rootUri, state }: GitRepository): Map<string, string> {
  const relative = (uri: Uri) => pathOf(uri).slice(pathOf(rootUri).length + 1);
  return new Map(state.indexChanges.map(({ uri, originalUri }) => [relative(uri), relative(originalUri)]));
}

export async function stagedFilesOf(repository: GitRepository, paths: [string, string][]): Promise<StagedFile[]> {
  /** Empty if the revision lacks the file, and undefined if it is too large. */
  async function textAt(revision: string, path: string): Promise<string | undefined> {
    const { fsPath } = Uri.joinPath(repository.rootUri, path);
    const details = await repository.getObjectDetails(revision, fsPath).catch(() => undefined);
    if (!details) return '';
    return details.size <= LARGEST_STAGED ? repository.show(revision, fsPath) : undefined;
  }
  const files: StagedFile[] = [];
  for (const [path, original] of paths) {
    const isRead = files.length < MOST_STAGED && isReadWhenStaged(path);
    const [before, after] = isRead ? await Promise.all([textAt('HEAD', original), textAt('', path)]) : [];
    files.push(before === undefined || after === undefined ? { path } : { path, before, after });
  }
  return files;
}
