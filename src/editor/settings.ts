import { ConfigurationTarget, env, type Uri, window, workspace, type WorkspaceConfiguration } from 'vscode';
import { DEFAULT_PREFERENCES, type Preferences } from '../engine/api';
import { stringsIn } from '../workspace/rules';

/** The manifest declares and describes each of these as `foreword.<name>`. */
export const DEFAULT_SETTINGS = {
  ...(DEFAULT_PREFERENCES as Omit<Preferences, 'language'>),
  enabled: true,
  addSpace: false,
  languages: ['markdown', 'plaintext', 'git-commit', 'scminput'] as readonly string[],
  codeComments: false,
  learnFromWorkspace: true,
  exclude: [] as readonly string[],
  blend: true,
  largeModel: true,
  modelFiles: [] as readonly string[],
};

type Settings = typeof DEFAULT_SETTINGS;
export type SettingName = keyof Settings;
type ListName = 'blockedWords' | 'allowedWords' | 'phrases' | 'exclude' | 'modelFiles';

const section = (resource?: Uri) => workspace.getConfiguration('foreword', resource ?? null);

/** A workspace that is not trusted may switch these off or shorten them, and no more. */
const ONLY_NARROWED: readonly SettingName[] = ['enabled', 'languages', 'codeComments', 'adapt', 'learnFromWorkspace'];

/** Settings files are edited by hand, so a value may be of any type. */
function checked<Name extends SettingName>(name: Name, value: unknown): Settings[Name] {
  const usual = DEFAULT_SETTINGS[name];
  if (value !== undefined && Array.isArray(usual)) return stringsIn(value) as readonly string[] as Settings[Name];
  return typeof value === typeof usual ? (value as Settings[Name]) : usual;
}

export function setting<Name extends Exclude<SettingName, ListName>>(name: Name, resource?: Uri): Settings[Name] {
  const settings = section(resource);
  const value = checked(name, settings.get(name));
  if (workspace.isTrusted || !ONLY_NARROWED.includes(name)) return value;
  const own = checked(name, settings.inspect(name)?.globalValue);
  const narrowed = Array.isArray(value) ? stringsIn(own).filter((item) => value.includes(item)) : own && value;
  return narrowed as Settings[Name];
}

const sectionOf = (languageId: string) => workspace.getConfiguration('foreword', { languageId });

function allowsComments(settings: WorkspaceConfiguration): boolean {
  if (settings.get('codeComments') !== true) return false;
  const { globalValue, globalLanguageValue = globalValue } = settings.inspect('codeComments') ?? {};
  return workspace.isTrusted || globalLanguageValue === true;
}

/** The setting `codeComments`, which a language's own block may overrule. */
export const suggestsInComments = (languageId: string): boolean => allowsComments(sectionOf(languageId));

/** Those languages that it is on for. The editor is slow to work out a language's settings, so few are asked for. */
export function withComments(languageIds: readonly string[]): string[] {
  const [usually, overruled] = [allowsComments(section()), section().inspect('codeComments')?.languageIds];
  return languageIds.filter((languageId) =>
    overruled?.includes(languageId) ? suggestsInComments(languageId) : usually,
  );
}

/** Sets one language apart from the others or, with `undefined`, lets it follow them. */
export async function setCommentsIn(languageId: string, on: boolean | undefined): Promise<void> {
  const settings = sectionOf(languageId);
  const { workspaceValue, workspaceLanguageValue = workspaceValue } = settings.inspect('codeComments') ?? {};
  await settings.update('codeComments', on, workspaceLanguageValue === undefined, true);
}

/** In a remote window, `globalValue` is the remote machine's list if that has one. The editor also gives the local one. */
export function ownList(name: ListName): string[] {
  const values: { globalLocalValue?: unknown; globalValue?: unknown } = section().inspect(name) ?? {};
  return [...new Set([values.globalLocalValue, values.globalValue].flatMap(stringsIn))];
}

/** The writer's lists and the workspace's together, so that none cancels another. */
export function listSetting(name: ListName, resource?: Uri): string[] {
  const { workspaceValue, workspaceFolderValue } = section(resource).inspect(name) ?? {};
  return [...new Set([ownList(name), workspaceValue, workspaceFolderValue].flatMap(stringsIn))];
}

export const EAGERNESS = {
  quiet: 'Only when it is very likely right',
  balanced: 'When it is probably right',
  eager: 'Whenever it has a fair chance',
};

export function preferences(): Preferences {
  const eagerness = setting('eagerness');
  return {
    language: env.language.split('-')[0],
    adapt: setting('adapt'),
    eagerness: Object.hasOwn(EAGERNESS, eagerness) ? eagerness : DEFAULT_PREFERENCES.eagerness,
    filterOffensive: setting('filterOffensive'),
    blockedWords: listSetting('blockedWords'),
    allowedWords: listSetting('allowedWords'),
    phrases: listSetting('phrases'),
  };
}

/** Writes a setting where it takes effect: in the workspace if that sets it already, otherwise for the user. */
export async function changeSetting<Name extends SettingName>(name: Name, value: Settings[Name]): Promise<void> {
  const inWorkspace = section().inspect(name)?.workspaceValue !== undefined;
  await section().update(name, value, inWorkspace ? ConfigurationTarget.Workspace : ConfigurationTarget.Global);
}

/** Changes the writer's own list, never the workspace's, which may be shared. */
export async function changeList(name: ListName, change: (items: string[]) => string[]): Promise<void> {
  const items = [...new Set(change(stringsIn(section().inspect(name)?.globalValue)))];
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
