import { ConfigurationTarget, type Uri, window, workspace } from 'vscode';
import { DEFAULT_PREFERENCES, type Preferences } from '../predict/suggestions';

/** The manifest declares and describes each of these as `foreword.<name>`. */
export const DEFAULT_SETTINGS = {
  ...DEFAULT_PREFERENCES,
  enabled: true,
  languages: ['markdown', 'plaintext', 'git-commit', 'scminput'] as readonly string[],
  learnFromWorkspace: true,
  exclude: [] as readonly string[],
  blend: true,
  modelFiles: [] as readonly string[],
};

type Settings = typeof DEFAULT_SETTINGS;
export type SettingName = keyof Settings;
type ListName = 'blockedWords' | 'allowedWords' | 'exclude' | 'modelFiles';

const section = (resource?: Uri) => workspace.getConfiguration('foreword', resource ?? null);

/** Settings files are edited by hand, so a value may be of any type. */
const strings = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

export function setting<Name extends Exclude<SettingName, ListName>>(name: Name, resource?: Uri): Settings[Name] {
  const value = section(resource).get(name);
  const usual = DEFAULT_SETTINGS[name];
  if (Array.isArray(usual)) return strings(value) as readonly string[] as Settings[Name];
  return typeof value === typeof usual ? (value as Settings[Name]) : usual;
}

/** The writer's list and the workspace's together, so that neither cancels the other. */
export function listSetting(name: ListName, resource?: Uri): string[] {
  const { globalValue, workspaceValue, workspaceFolderValue } = section(resource).inspect(name) ?? {};
  return [...new Set([globalValue, workspaceValue, workspaceFolderValue].flatMap(strings))];
}

export const EAGERNESS = {
  quiet: 'Only when it is very likely right',
  balanced: 'When it is probably right',
  eager: 'Whenever it has a fair chance',
};

export function preferences(): Preferences {
  const eagerness = setting('eagerness');
  return {
    adapt: setting('adapt'),
    eagerness: Object.hasOwn(EAGERNESS, eagerness) ? eagerness : DEFAULT_PREFERENCES.eagerness,
    filterOffensive: setting('filterOffensive'),
    blockedWords: listSetting('blockedWords'),
    allowedWords: listSetting('allowedWords'),
  };
}

/** Writes a setting where it takes effect: in the workspace if that sets it already, otherwise for the user. */
export async function changeSetting<Name extends SettingName>(name: Name, value: Settings[Name]): Promise<void> {
  const inWorkspace = section().inspect(name)?.workspaceValue !== undefined;
  await section().update(name, value, inWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global);
}

/** Changes the writer's own list, never the workspace's, which may be shared. */
export async function changeList(name: ListName, change: (items: string[]) => string[]): Promise<void> {
  const items = [...new Set(change(strings(section().inspect(name)?.globalValue)))];
  await section().update(name, items.length > 0 ? items : undefined, ConfigurationTarget.Global);
}

/** Turns Foreword on or off, and removes the narrower settings that would overrule that. */
export async function setEnabled(enabled: boolean, where: 'everywhere' | 'workspace'): Promise<void> {
  const settings = section(window.activeTextEditor?.document.uri);
  const { globalValue = true, workspaceValue, workspaceFolderValue } = settings.inspect<boolean>('enabled') ?? {};
  if (workspaceFolderValue === !enabled)
    await settings.update('enabled', undefined, ConfigurationTarget.WorkspaceFolder);
  if (workspaceValue === !enabled) await settings.update('enabled', undefined, ConfigurationTarget.Workspace);
  if (globalValue !== enabled) await settings.update('enabled', enabled, where === 'everywhere');
}
