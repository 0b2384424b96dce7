import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { descend, withRules, type Gitignores } from './gitignore';

export const withOwnRules = async (outer: Gitignores, folder: string, file = '.gitignore'): Promise<Gitignores> =>
  withRules(outer, await readFile(join(folder, file), 'utf8').catch(() => ''));

/** The rules that reach a folder from above, up to its repository's root; undefined if it is in no repository. */
export async function rulesAbove(folder: string): Promise<Gitignores | undefined> {
  if (existsSync(join(folder, '.git'))) return withOwnRules([], folder, '.git/info/exclude');
  const parent = dirname(folder);
  const outer = parent === folder ? undefined : await rulesAbove(parent);
  return outer && descend(await withOwnRules(outer, parent), basename(folder));
}
