import { type Dirent, existsSync } from 'node:fs';
import { readdir, realpath, stat, readFile } from 'node:fs/promises';
import { join, sep, basename, dirname } from 'node:path';
import { causeOf, type Failure } from './failure';
import { STANDARD_INPUT, type CorpusFile } from './file';
import { formatOfName } from './formats';
import { descend, isIgnored, type Gitignores, rulesAbove, type Tree, withOwnRules } from './gitignore';
import { isLeftOut } from './left-out';

/** A file or folder, by the path that the user knows and by the one with no links in it. */
interface Entry {
  readonly path: string;
  readonly real: string;
}

interface FoundFile extends Entry {
  readonly bytes: number;
}

interface Walk {
  readonly entered: Set<string>;
  readonly failures: Failure[];
  readonly signal?: AbortSignal;
}

const DISK: Tree<string> = {
  // As git sets core.ignoreCase on each system's usual file system.
  ignoresCase: process.platform !== 'linux',
  textOf: (folder, file) => readFile(join(folder, file), 'utf8'),
  has: (folder, name) => Promise.resolve(existsSync(join(folder, name))),
  above: (folder) => (dirname(folder) === folder ? undefined : [dirname(folder), basename(folder)]),
};

/**
 * The files to learn from, each once, in the order of the arguments and then by name. A file that is named is always
 * taken; a folder gives the files in known formats that are not hidden, ignored by git or part of a dependency.
 */
export async function findCorpus(
  paths: readonly string[],
  { leftOut, signal }: { leftOut?: readonly string[]; signal?: AbortSignal } = {},
): Promise<{ files: CorpusFile[]; failures: Failure[] }> {
  const files = new Map<string, CorpusFile>();
  const failures: Failure[] = [];
  for (const [part, argument] of paths.entries()) {
    try {
      for (const { path, real, bytes } of await filesAt(argument, { entered: new Set(), failures, signal })) {
        if (!files.has(real)) files.set(real, { path, bytes, part });
      }
    } catch (error) {
      failures.push({ path: argument, cause: causeOf(error) });
    }
    signal?.throwIfAborted();
  }
  const unwanted = new Set(leftOut);
  return { files: [...files.values()].filter(({ path }) => !unwanted.has(path)), failures };
}

async function filesAt(path: string, walk: Walk): Promise<FoundFile[]> {
  if (path === STANDARD_INPUT) return [{ path, real: path, bytes: 0 }];
  const stats = await stat(path);
  if (stats.isFile()) return [{ path, real: await realpath(path), bytes: stats.size }];
  if (!stats.isDirectory()) return [{ path, real: path, bytes: 0 }];
  const folder = { path, real: await realpath(path) };
  const files = await filesIn(folder, (await rulesAbove(DISK, folder.real)) ?? [], walk);
  if (files.length === 0) throw new Error('it holds no documents, other than hidden or ignored ones');
  return files;
}

async function filesIn(folder: Entry, outer: Gitignores, walk: Walk): Promise<FoundFile[]> {
  if (walk.entered.has(folder.real) || walk.signal?.aborted) return [];
  walk.entered.add(folder.real);
  const children = (await readdir(folder.path, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
  const hasRules = children.some(({ name }) => name === '.gitignore');
  const gitignores = hasRules ? await withOwnRules(DISK, outer, folder.path) : outer;
  const candidates = children.filter((child) => mayHoldProse(child, gitignores));
  // Looked up all at once, and then visited in order, so that the result does not depend on timing.
  const lookups = await Promise.allSettled(candidates.map((child) => lookUp(folder, child)));
  const found: FoundFile[][] = [];
  for (const [index, lookup] of lookups.entries()) {
    const { name } = candidates[index];
    const path = join(folder.path, name);
    const fail = (error: unknown): [] => (walk.failures.push({ path, cause: causeOf(error) }), []);
    if (lookup.status === 'rejected') {
      if (formatOfName(name)) fail(lookup.reason);
      continue;
    }
    const { real, stats } = lookup.value;
    if (stats.isFile() && formatOfName(name)) found.push([{ path, real, bytes: stats.size }]);
    else if (stats.isDirectory() && !contains(real, folder.real) && !isIgnored(gitignores, `${name}/`)) {
      found.push(await filesIn({ path, real }, descend(gitignores, name), walk).catch(fail));
    }
  }
  return found.flat();
}

function mayHoldProse(child: Dirent, gitignores: Gitignores): boolean {
  if (isLeftOut(child.name) || (child.isFile() && !formatOfName(child.name))) return false;
  return child.isDirectory() || !isIgnored(gitignores, child.name);
}

async function lookUp(folder: Entry, child: Dirent) {
  const path = join(folder.real, child.name);
  return { stats: await stat(path), real: child.isSymbolicLink() ? await realpath(path) : path };
}

/** A link to a folder further up is a loop, and would also bring in everything beside the corpus. */
const contains = (outer: string, inner: string): boolean => join(inner, sep).startsWith(join(outer, sep));
