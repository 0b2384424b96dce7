import { relative, sep } from 'node:path';
import { Uri, workspace } from 'vscode';
import { findCorpus } from '../../corpus/find';
import { pace } from '../pace';
import { excludesIn } from './folder';

/** A corpus's files that the settings exclude. A source that is itself excluded was chosen on purpose. */
export async function findExcluded(sources: readonly string[], signal?: AbortSignal): Promise<string[]> {
  const rules = new Map(workspace.workspaceFolders?.map((folder) => [folder.index, excludesIn(folder.uri)]));
  function isExcluded(path: string): boolean {
    const folder = workspace.getWorkspaceFolder(Uri.file(path));
    const names = folder ? relative(folder.uri.fsPath, path).split(sep).filter(Boolean) : [];
    return names.some((_, at) => rules.get(folder!.index)?.(names.slice(0, at + 1).join('/')));
  }
  const chosen = sources.map(isExcluded);
  const { files } = await findCorpus(sources, { signal });
  const excluded: string[] = [];
  for (const { path, part } of files) {
    if (!chosen[part] && isExcluded(path)) excluded.push(path);
    await pace();
  }
  if (files.length > 0 && excluded.length === files.length)
    throw new Error('Your settings exclude every document there.');
  return excluded;
}
