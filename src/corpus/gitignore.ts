import ignore, { type Ignore } from 'ignore';

/** The rules of each .gitignore that bears on a folder, the nearest first, with the way from that file to the folder. */
export type Gitignores = readonly { readonly rules: Ignore; readonly prefix: string }[];

/** A file system, as far as the rules need one: a disk, or whatever the editor can read. */
export interface Tree<Folder> {
  readonly ignoresCase: boolean;
  textOf(folder: Folder, file: string): Promise<string>;
  has(folder: Folder, name: string): Promise<boolean>;
  /** The folder above, and this one's name in it. Undefined at the top. */
  above(folder: Folder): [parent: Folder, name: string] | undefined;
}

const newRules = (ignorecase: boolean): Ignore => ignore({ ignorecase, allowRelativePaths: true });

/** Adds a folder's own file, if it has one. */
export async function withOwnRules<Folder>(
  tree: Tree<Folder>,
  outer: Gitignores,
  folder: Folder,
  file = '.gitignore',
): Promise<Gitignores> {
  const text = await tree.textOf(folder, file).catch(() => '');
  return text ? [{ rules: newRules(tree.ignoresCase).add(text.normalize()), prefix: '' }, ...outer] : outer;
}

/** The rules that reach a folder from above, up to its repository's root; undefined if it is in no repository. */
export async function rulesAbove<Folder>(tree: Tree<Folder>, folder: Folder): Promise<Gitignores | undefined> {
  if (await tree.has(folder, '.git')) return withOwnRules(tree, [], folder, '.git/info/exclude');
  const above = tree.above(folder);
  const outer = above && (await rulesAbove(tree, above[0]));
  return outer && descend(await withOwnRules(tree, outer, above[0]), above[1]);
}

/** A folder's name ends in a slash. Accents are composed first, as git does with those that macOS takes apart. */
export function isIgnored(gitignores: Gitignores, name: string): boolean {
  for (const { rules, prefix } of gitignores) {
    const { ignored, unignored } = rules.test(prefix + name.normalize());
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The same rules, seen from a subfolder. One that a nearer file lets back in is let back into the farther ones too. */
export const descend = (gitignores: Gitignores, name: string): Gitignores =>
  gitignores.map(({ rules, prefix }) => {
    const inner = `${prefix}${name.normalize()}/`;
    if (!rules.ignores(inner)) return { rules, prefix: inner };
    const exception = `!/${inner.replace(/[\\*?[\]]/g, '\\$&')}`;
    return { rules: newRules(false).add(rules).add(exception), prefix: inner };
  });
