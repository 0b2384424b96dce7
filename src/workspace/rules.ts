// The package's main file loads its parts in a way that cannot be bundled.
import { parse } from 'jsonc-parser/lib/esm/main.js';
import { globMatcher, readingsOf } from './globs';
import { isAbsolute, isOnDisk, namesBelow, topOf } from './paths';

/** What one set of settings keeps Foreword from learning. It is JSON, for a model's card and a worker's request. */
export interface Rule {
  /** The folder that the settings belong to. Without one, the rule holds everywhere. */
  readonly folder?: string;
  /** The nearest folder that says either decides. Where two rules for one folder differ, it is off. */
  readonly enabled?: boolean;
  /** Globs that match at any depth, as in `foreword.exclude`. */
  readonly exclude?: readonly string[];
  /** Globs that start at the folder, as in `files.exclude` and `search.exclude`. */
  readonly anchored?: readonly string[];
}

/** Each rule can only leave out more. */
export type Rules = readonly Rule[];

/** The editor's settings whose globs are a rule's `anchored`. */
export const EDITOR_EXCLUDES = ['files.exclude', 'search.exclude'];

/** The strings in a setting that should be a list of them. */
export const stringsIn = (value: unknown): string[] => [value].flat().filter((item) => typeof item === 'string');

/** The globs that are switched on in one of the editor's settings. A `when` clause is taken to hold. */
export const globsIn = (value: unknown): string[] =>
  Object.entries(value ?? {}).flatMap(([glob, on]) => (on ? glob : []));

/** The rule in the text of a folder's `.vscode/settings.json`, which may have comments and slips. */
export function ruleInSettings(folder: string, text: string): Rule {
  const settings = Object(parse(text)) as Record<string, unknown>;
  function valuesOf(name: string): unknown[] {
    const [section, key] = name.split('.');
    return [settings[name], (Object(settings[section]) as Record<string, unknown>)[key]];
  }
  return {
    folder,
    enabled: valuesOf('foreword.enabled').find((value) => typeof value === 'boolean'),
    exclude: valuesOf('foreword.exclude').flatMap(stringsIn),
    anchored: EDITOR_EXCLUDES.flatMap(valuesOf).flatMap(globsIn),
  };
}

/** `diary/*` is taken for the folder itself, so that choosing the folder by name lets its files back in. */
const exclusionMatcher = (globs: readonly string[]) =>
  globMatcher(globs.flatMap(readingsOf).map((glob) => glob.replace(/(?<=(?:^|\/)[^/*?.][^/*?]*)(?:\/\*\*)?\/\*$/, '')));

/** Whether a rule's absolute globs match a path. */
function absoluteMatcher({ exclude = [], anchored = [] }: Rule): (path: string) => boolean {
  const globs = [...exclude, ...anchored].flatMap(readingsOf).filter(isAbsolute);
  const matches = exclusionMatcher(globs);
  return (path) => globs.length > 0 && matches(path.slice(isOnDisk(path) ? 0 : topOf(path).length).replace(/^\/+/, ''));
}

/** Whether a rule excludes a path, which is given whole and from the rule's folder. */
export function ruleMatcher(rule: Rule): (path: string, relative: string) => boolean {
  const { exclude = [], anchored = [] } = rule;
  const anyDepth = exclude.flatMap(readingsOf).flatMap((glob) => (glob ? [glob, `**/${glob}`] : []));
  const inFolder = exclusionMatcher([...anchored, ...anyDepth]);
  const absolute = absoluteMatcher(rule);
  return (path, relative) => inFolder(relative) || absolute(path);
}

/** Whether an absolute glob takes in the whole of a folder. */
export function excludesWhole(rule: Rule, folder: string): boolean {
  const matches = absoluteMatcher(rule);
  let path = topOf(folder);
  return namesBelow(path, folder).some((name) => matches((path += `/${name}`)));
}

/** One rule for each folder, which leaves out all that any of those given does. */
export function mergeRules(rules: Rules): Rules {
  const merged = new Map<string | undefined, Rule>();
  for (const { folder, enabled, exclude = [], anchored = [] } of rules) {
    const other = merged.get(folder) ?? {};
    merged.set(folder, {
      folder,
      enabled: other.enabled === false ? false : (enabled ?? other.enabled),
      exclude: [...new Set([...(other.exclude ?? []), ...exclude])],
      anchored: [...new Set([...(other.anchored ?? []), ...anchored])],
    });
  }
  return [...merged.values()];
}

/** The globs, and the folders that are off, in some rules and not in others. */
export function exclusionsBeyond(rules: Rules, others: Rules): string[] {
  const listed = ({ folder, enabled, exclude = [], anchored = [] }: Rule) =>
    [enabled === false && folder ? folder : [], exclude, anchored].flat();
  const known = new Set(others.flatMap(listed));
  return [...new Set(rules.flatMap(listed))].filter((item) => !known.has(item));
}
