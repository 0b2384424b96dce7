import { isLeftOut } from '../corpus/left-out';
import { type FileSystem, realPathOf, settingsText } from './file-system';
import { asChosen, descend, type Gitignores, isIgnored, withIgnoreFile } from './gitignore';
import { foldPath, namesBelow, topOf } from './paths';
import { type Repository, repositoryAt } from './repository';
import { type Rule, ruleInSettings, ruleMatcher, type Rules } from './rules';

/** All that decides which of a folder's entries may be learned from, gathered on the way down to it. */
export interface Scope {
  readonly path: string;
  readonly enabled: boolean;
  readonly repository: Repository | undefined;
  readonly gitignores: Gitignores;
  /** Each rule in force, with the length of the path of the folder where it starts. */
  readonly exclusions: readonly { readonly matches: ReturnType<typeof ruleMatcher>; readonly start: number }[];
  /** The texts that were read to make it, by which a change in them is noticed. */
  readonly texts: string;
}

/** The entries of a folder that can hold rules for it. */
export const RULE_ENTRIES = { git: '.git', gitignore: '.gitignore', settings: '.vscode' };

const NO_RULES = { enabled: true, repository: undefined, gitignores: [], exclusions: [], texts: '' };

export function admits({ path, gitignores, exclusions }: Scope, name: string, isFolder: boolean): boolean {
  const entry = `${path}/${name}`;
  return (
    !isLeftOut(name) &&
    !exclusions.some(({ matches, start }) => matches(entry, entry.slice(start + 1))) &&
    !isIgnored(gitignores, isFolder ? `${name}/` : name)
  );
}

/** Makes scopes from the given rules, and from those that git and the editor keep in the folders themselves. */
export class ScopeReader {
  private readonly rulesByFolder: Promise<Map<string | undefined, Rule[]>>;

  constructor(
    private readonly files: FileSystem,
    rules: Rules,
  ) {
    this.rulesByFolder = this.index(rules);
  }

  /** The scope of a folder, whether or not the folders above would admit it. */
  async at(path: string): Promise<Scope> {
    const top = topOf(path);
    const everywhere = (await this.rulesByFolder).get(undefined) ?? [];
    const exclusions = everywhere.map((rule) => ({ matches: ruleMatcher(rule), start: top.length }));
    let scope = await this.withOwnRules({ ...NO_RULES, path: top, exclusions });
    for (const name of namesBelow(top, path)) {
      // Outside a repository, nothing says how far down a .gitignore was meant to reach.
      scope = await this.below(scope.repository ? scope : { ...scope, gitignores: [] }, name);
    }
    return scope;
  }

  /** The same, without the rules from above that leave out all that the folder holds. */
  async chosen(path: string): Promise<Scope> {
    const scope = await this.at(path);
    return { ...scope, gitignores: asChosen(scope.gitignores) };
  }

  /** The scope of a subfolder. Given its entries' names, files that it does not have are not looked for. */
  below(outer: Scope, name: string, entries?: ReadonlySet<string>): Promise<Scope> {
    const scope = { ...outer, path: `${outer.path}/${name}`, gitignores: descend(outer.gitignores, name) };
    return this.withOwnRules(scope, entries);
  }

  private async withOwnRules(scope: Scope, entries?: ReadonlySet<string>): Promise<Scope> {
    const { path } = scope;
    const { git, gitignore, settings } = RULE_ENTRIES;
    const has = (name: string) => entries?.has(name) ?? true;
    const [ownRepository, ignoreText, settingsJson] = await Promise.all([
      has(git) ? repositoryAt(this.files, path) : undefined,
      has(gitignore) ? settingsText(this.files, `${path}/${gitignore}`) : '',
      has(settings) ? settingsText(this.files, `${path}/${settings}/settings.json`) : '',
    ]);

    const repository = ownRepository ?? scope.repository;
    // A repository inside another answers only to its own rules.
    let gitignores = ownRepository ? [] : scope.gitignores;
    for (const text of [...(ownRepository?.excludes ?? []), ignoreText]) {
      gitignores = withIgnoreFile(gitignores, text, repository?.ignoresCase ?? true);
    }

    const rules = [...((await this.rulesByFolder).get(foldPath(path)) ?? [])];
    if (settingsJson) rules.push(ruleInSettings(path, settingsJson));
    const switches = rules.flatMap(({ enabled }) => enabled ?? []);
    const hasTexts = ownRepository ?? (ignoreText || settingsJson);
    return {
      path,
      enabled: switches.length > 0 ? !switches.includes(false) : scope.enabled,
      repository,
      gitignores,
      exclusions: [...scope.exclusions, ...rules.map((rule) => ({ matches: ruleMatcher(rule), start: path.length }))],
      texts: scope.texts + (hasTexts ? JSON.stringify([path, ownRepository, ignoreText, settingsJson]) : ''),
    };
  }

  /** A rule holds by whichever path its folder is reached. */
  private async index(rules: Rules): Promise<Map<string | undefined, Rule[]>> {
    const index = new Map<string | undefined, Rule[]>();
    for (const rule of rules) {
      const { folder } = rule;
      const keys = folder === undefined ? [folder] : [folder, await realPathOf(this.files, folder)].map(foldPath);
      for (const key of new Set(keys)) index.set(key, [...(index.get(key) ?? []), rule]);
    }
    return index;
  }
}
