import { relative, sep } from 'node:path';
import { Uri, workspace } from 'vscode';
import { findCorpus } from '../../corpus/find';
import { type Controls, type Summary, train, type TrainingRequest } from '../../train/train';
import { pace } from '../pace';
import { excludesIn } from '../workspace/folder';

/** Whether the settings exclude a file, or a folder between it and the source. A source itself was chosen on purpose. */
function exclusions(): (path: string, source: string) => boolean {
  const byRoot = new Map(workspace.workspaceFolders?.map(({ uri }) => [uri.fsPath, excludesIn(uri)]));
  return (path, source) => {
    const root = workspace.getWorkspaceFolder(Uri.file(path))?.uri.fsPath;
    const excludes = root && byRoot.get(root);
    if (!excludes || path === source) return false;
    const names = relative(root, path).split(sep);
    const chosen = Math.max(0, names.length - relative(source, path).split(sep).length);
    const excluded = names.map((_, at) => excludes(names.slice(0, at + 1).join('/')));
    return !excluded.slice(0, chosen).includes(true) && excluded.includes(true);
  };
}

/** Trains as the command line does, less what the workspace's settings keep out of sight. */
export async function trainAdmitted(request: TrainingRequest, controls: Controls): Promise<Summary> {
  const { corpus, weights } = request;
  const { files, failures } = await findCorpus(corpus, controls.signal);
  const isExcluded = exclusions();
  const admitted = [];
  for (const file of files) {
    if (!isExcluded(file.path, corpus[file.part])) admitted.push(file);
    await pace();
  }
  if (admitted.length === files.length) return train(request, controls);
  if (admitted.length === 0) throw new Error('Your settings exclude every document there.');
  const summary = await train(
    { ...request, corpus: admitted.map(({ path }) => path), weights: weights && admitted.map(({ part }) => weights[part]) },
    controls,
  );
  return { ...summary, failures: [...failures, ...summary.failures] };
}
