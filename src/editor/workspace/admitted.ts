import { relative, sep } from 'node:path';
import { Uri, workspace } from 'vscode';
import { type CorpusFile, findCorpus } from '../../corpus/find';
import { pace } from '../pace';
import { excludesIn } from './folder';

/** A corpus's files, parted by the exclude settings. A source that is itself excluded was chosen on purpose. */
export async function findAdmitted(sources: readonly string[], signal?: AbortSignal) {
  const rules = new Map(workspace.workspaceFolders?.map((folder) => [folder.index, excludesIn(folder.uri)]));
  function isExcluded(path: string): boolean {
    const folder = workspace.getWorkspaceFolder(Uri.file(path));
    const names = folder ? relative(folder.uri.fsPath, path).split(sep).filter(Boolean) : [];
    return names.some((_, at) => rules.get(folder!.index)?.(names.slice(0, at + 1).join('/')));
  }
  const chosen = sources.map(isExcluded);
  const { files, failures } = await findCorpus(sources, signal);
  const [admitted, excluded]: CorpusFile[][] = [[], []];
  for (const file of files) {
    (chosen[file.part] || !isExcluded(file.path) ? admitted : excluded).push(file);
    await pace();
  }
  return { admitted, excluded, failures };
}
