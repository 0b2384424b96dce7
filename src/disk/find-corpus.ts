import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { causeOf, type Failure } from '../corpus/failure';
import { type CorpusFile, STANDARD_INPUT } from '../corpus/file';
import { isDocumentName, passedOver, sourceLanguageOfName } from '../corpus/formats';
import { realPathOf } from '../workspace/file-system';
import type { Rules } from '../workspace/rules';
import { isEnabled, Walker } from '../workspace/walker';
import { DISK, portablePath } from './file-system';

/** A file, by the path that the user knows and by the one with no links in it. */
interface Found {
  readonly path: string;
  readonly real: string;
  readonly bytes: number;
}

/**
 * The files to learn from, each once, in the order of the arguments and then by name. A file that is named is always
 * taken; a folder gives the files in known formats that neither these rules nor its own leave out. Its documents in
 * other formats are among the failures. With `comments`, it gives its source files too.
 */
export async function findCorpus(
  paths: readonly string[],
  { rules = [], comments, signal }: { rules?: Rules; comments?: boolean; signal?: AbortSignal } = {},
): Promise<{ files: CorpusFile[]; failures: Failure[] }> {
  const walker = new Walker(DISK, rules, {
    wants: (file) => isDocumentName(file) || (!!comments && !!sourceLanguageOfName(file)?.grammars.length),
    followsLinks: true,
    pause: () => signal?.throwIfAborted(),
  });
  const files = new Map<string, CorpusFile>();
  const failures: Failure[] = [];
  for (const [part, argument] of paths.entries()) {
    try {
      for (const { path, real, bytes } of await filesAt(argument, walker, failures)) {
        const first = files.get(real);
        files.set(real, first ? { ...first, laterParts: [...(first.laterParts ?? []), part] } : { path, bytes, part });
      }
    } catch (error) {
      failures.push({ path: argument, cause: causeOf(error) });
    }
    signal?.throwIfAborted();
  }
  return { files: [...files.values()], failures };
}

async function filesAt(path: string, walker: Walker, failures: Failure[]): Promise<Found[]> {
  if (path === STANDARD_INPUT) return [{ path, real: path, bytes: 0 }];
  const stats = await stat(path);
  if (stats.isFile()) return [{ path, real: await realPathOf(DISK, portablePath(path)), bytes: stats.size }];
  return stats.isDirectory() ? filesIn(path, walker, failures) : [{ path, real: path, bytes: 0 }];
}

async function filesIn(folder: string, walker: Walker, failures: Failure[]): Promise<Found[]> {
  const root = await walker.open(portablePath(folder));
  if (!isEnabled(root)) throw new Error('Foreword is switched off there');
  const asGiven = (path: string) => join(folder, path.slice(root.path.length));
  const found = new Map<string, Found & { readonly order: string }>();
  for await (const contents of walker.walk(root)) {
    for (const { path, cause } of contents.failures) {
      if (path === root.path) throw new Error(cause);
      failures.push({ path: asGiven(path), cause });
    }
    for (const { path, real, stat } of contents.files) {
      if (stat.bytes === 0) continue;
      // A slash must sort before every letter, for a folder's files to come where its name does.
      const order = path.replaceAll('/', '\0');
      if (!found.has(real)) found.set(real, { path: asGiven(path), real, bytes: stat.bytes, order });
    }
  }
  if (found.size === 0) throw new Error('it holds no documents, other than hidden, ignored or excluded ones');
  const documents = [...found.values()].sort((a, b) => (a.order < b.order ? -1 : 1));
  return documents.filter(({ path }) => {
    const failure = passedOver(path);
    if (failure) failures.push(failure);
    return !failure;
  });
}
