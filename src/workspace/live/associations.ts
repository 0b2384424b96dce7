import { FILE_TYPES } from '../../text/file-types';
import { SOURCE_LANGUAGES } from '../../text/source/languages';
import { globMatcher } from '../globs';
import { nameOf } from '../paths';

/** How the editor knows the files of a language, in the words of an extension's manifest. */
export interface Association {
  readonly id: string;
  /** Each starts with a dot. */
  readonly extensions?: readonly string[];
  readonly filenames?: readonly string[];
  readonly filenamePatterns?: readonly string[];
}

export interface Associations {
  /** From the installed extensions. Later ones overrule earlier ones, and Foreword's own table. */
  readonly contributed: readonly Association[];
  /** The setting `files.associations`, which overrules them all: from a glob to a language's id. */
  readonly configured: Readonly<Record<string, string>>;
}

function patternLookup(patterns: readonly (readonly [glob: string, id: string])[]) {
  const matchers = patterns.map(([glob, id]) => ({ id, whole: glob.includes('/'), matches: globMatcher([glob]) }));
  return (path: string) =>
    matchers.findLast(({ whole, matches }) => matches(whole ? path.replace(/^\/+/, '') : nameOf(path)))?.id;
}

/** Gives the id of the language that the editor would open a file in, if that is one of those listed. */
export function languageLookup(listed: readonly string[], { contributed, configured }: Associations) {
  const own = [...SOURCE_LANGUAGES, ...FILE_TYPES].map(({ id, extensions }) => ({
    id,
    extensions: extensions.map((name) => `.${name}`),
  }));
  const pairs = (key: Exclude<keyof Association, 'id'>) =>
    [...own, ...contributed].flatMap((type: Association) =>
      (type[key] ?? []).map((name) => [name.toLowerCase(), type.id] as const),
    );
  const byName = new Map(pairs('filenames'));
  const byExtension = new Map(pairs('extensions'));
  const byPattern = patternLookup(pairs('filenamePatterns'));
  const byListedPattern = patternLookup(pairs('filenamePatterns').filter(([, id]) => listed.includes(id)));
  const bySetting = patternLookup(Object.entries(configured));

  function languageOf(path: string): string | undefined {
    const name = nameOf(path).toLowerCase();
    const endings = [...name.matchAll(/\./g)].map(({ index }) => name.slice(index));
    const usual = endings.map((ending) => byExtension.get(ending)).find(Boolean);
    // There are many patterns, and most files in a project need be tried only against the few that could list them.
    const patterns = usual && listed.includes(usual) ? byPattern : byListedPattern;
    return bySetting(path) ?? byName.get(name) ?? patterns(path) ?? usual;
  }
  return (path: string): string | undefined => {
    const language = languageOf(path);
    return language && listed.includes(language) ? language : undefined;
  };
}
