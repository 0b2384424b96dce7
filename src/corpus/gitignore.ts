import ignore, { type Ignore } from 'ignore';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** The rules of each .gitignore that bears on a folder, the nearest first, with the way from that file to the folder. */
export type Gitignores = readonly { readonly rules: Ignore; readonly prefix: string }[];

// As git sets core.ignoreCase on each system's usual file system.
const newRules = (): Ignore => ignore({ ignorecase: process.platform !== 'linux', allowRelativePaths: true });

async function withFile(outer: Gitignores, path: string): Promise<Gitignores> {
  const text = await readFile(path, 'utf8').catch(() => '');
  return text ? [{ rules: newRules().add(text), prefix: '' }, ...outer] : outer;
}

export const withOwnRules = (outer: Gitignores, folder: string): Promise<Gitignores> =>
  withFile(outer, join(folder, '.gitignore'));

/** A folder's name ends in a slash. */
export function isIgnored(gitignores: Gitignores, name: string): boolean {
  for (const { rules, prefix } of gitignores) {
    const { ignored, unignored } = rules.test(prefix + name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The same rules, seen from a subfolder. One that a nearer file lets back in is let back into the farther ones too. */
export const descend = (gitignores: Gitignores, name: string): Gitignores =>
  gitignores.map(({ rules, prefix }) => {
    const inner = `${prefix}${name}/`;
    if (!rules.ignores(inner)) return { rules, prefix: inner };
    const exception = `!/${inner.replace(/[\\*?[\]]/g, '\\$&')}`;
    return { rules: newRules().add(rules).add(exception), prefix: inner };
  });

/** The rules that reach a folder from above, up to its repository's root; undefined if it is in no repository. */
export async function rulesAbove(folder: string): Promise<Gitignores | undefined> {
  if (existsSync(join(folder, '.git'))) return withFile([], join(folder, '.git', 'info', 'exclude'));
  const parent = dirname(folder);
  const outer = parent === folder ? undefined : await rulesAbove(parent);
  return outer && descend(await withOwnRules(outer, parent), basename(folder));
}
