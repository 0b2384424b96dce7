import { extensions, type Uri, workspace } from 'vscode';
import type { Association } from '../../workspace/live/associations';
import type { LearnerSettings } from '../../workspace/live/host';
import { EDITOR_EXCLUDES, excludesWhole, globsIn, type Rule, type Rules, stringsIn } from '../../workspace/rules';
import { pathOf } from '../file-system';
import { listedLanguages } from '../languages';
import { listSetting, ownList, setting } from '../settings';

function editorExcludes(resource: Uri): string[] {
  const settings = workspace.getConfiguration(undefined, resource);
  // A workspace can switch one of the user's globs off, but only a trusted one is heeded.
  const values = (name: string) => [settings.get(name), workspace.isTrusted ? {} : settings.inspect(name)?.globalValue];
  return [...new Set(EDITOR_EXCLUDES.flatMap(values).flatMap(globsIn))];
}

const exclusionsIn = (uri: Uri): Rule => ({
  folder: pathOf(uri),
  exclude: listSetting('exclude', uri),
  anchored: editorExcludes(uri),
});

/** To open a folder is not to choose it: one that an absolute glob covers is off. */
function ruleOfWorkspaceFolder(uri: Uri): Rule {
  const rule = exclusionsIn(uri);
  return { ...rule, enabled: setting('enabled', uri) && !excludesWhole(rule, pathOf(uri)) };
}

/** What this window's settings leave out of the workspace, and of sources that lie outside it. */
export const currentRules = (sources: readonly Uri[] = []): Rules => [
  { exclude: ownList('exclude') },
  ...(workspace.workspaceFolders ?? []).map(({ uri }) => ruleOfWorkspaceFolder(uri)),
  ...sources.filter((source) => !workspace.getWorkspaceFolder(source)).map(exclusionsIn),
];

type Manifest = { contributes?: { languages?: Association[] } };

const contributedLanguages = (): Association[] =>
  extensions.all
    .flatMap(({ packageJSON }) => (packageJSON as Manifest).contributes?.languages ?? [])
    .map(({ id, extensions, filenames, filenamePatterns }) => ({
      id,
      extensions: stringsIn(extensions),
      filenames: stringsIn(filenames),
      filenamePatterns: stringsIn(filenamePatterns),
    }));

export function learnerSettings(): LearnerSettings {
  const learns = setting('adapt') && setting('learnFromWorkspace');
  return {
    folders: (learns && workspace.workspaceFolders?.map(({ uri }) => pathOf(uri))) || [],
    rules: currentRules(),
    languages: listedLanguages(),
    associations: {
      contributed: contributedLanguages(),
      configured: { ...workspace.getConfiguration('files').get<Record<string, string>>('associations') },
    },
  };
}
