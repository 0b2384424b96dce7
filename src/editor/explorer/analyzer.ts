// The analyses of the command line, less what the workspace's settings keep out of training too.
import { relative, sep } from 'node:path';
import { Uri, workspace } from 'vscode';
import * as analyzer from '../../analyze/analyze';
import { findCorpus } from '../../corpus/find';
import { pace } from '../pace';
import { excludesIn } from '../workspace/folder';

/** A source that is itself excluded was chosen on purpose, and so is read whole. */
async function excludedFrom(sources: readonly string[], signal?: AbortSignal): Promise<string[]> {
  const rules = new Map(workspace.workspaceFolders?.map((folder) => [folder.index, excludesIn(folder.uri)]));
  function isExcluded(path: string): boolean {
    const folder = workspace.getWorkspaceFolder(Uri.file(path));
    const names = folder ? relative(folder.uri.fsPath, path).split(sep).filter(Boolean) : [];
    return names.some((_, at) => rules.get(folder!.index)?.(names.slice(0, at + 1).join('/')));
  }
  const chosen = sources.map(isExcluded);
  const excluded = [];
  for (const { path, part } of (await findCorpus(sources, signal)).files) {
    if (!chosen[part] && isExcluded(path)) excluded.push(path);
    await pace();
  }
  return excluded;
}

export const stats: typeof analyzer.stats = async (request, controls) =>
  analyzer.stats({ ...request, leftOut: await excludedFrom(request.corpus, controls?.signal) }, controls);

export const evaluate: typeof analyzer.evaluate = async (request, controls) => {
  const leftOut = await excludedFrom(analyzer.sourcesOf(request), controls?.signal);
  return analyzer.evaluate({ ...request, leftOut }, controls);
};
