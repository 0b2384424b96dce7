import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Plain data, so that it can be sent to a worker. */
export interface CorpusFile {
  /** `-` is standard input. */
  readonly path: string;
  readonly bytes: number;
  /** The index of the argument that it came from. */
  readonly part: number;
}

export interface Failure {
  readonly path: string;
  readonly cause: string;
}

export async function findCorpus(
  paths: readonly string[],
  signal?: AbortSignal,
): Promise<{ files: CorpusFile[]; failures: Failure[] }> {
  const files: CorpusFile[] = [];
  const failures: Failure[] = [];
  async function visit(path: string, part: number, named: boolean): Promise<void> {
    signal?.throwIfAborted();
    const stats = await stat(path).catch((error: Error) => void failures.push({ path, cause: error.message }));
    if (stats?.isDirectory()) for (const name of (await readdir(path)).sort()) await visit(join(path, name), part, false);
    else if (stats && (named || /\.(txt|md)(\.gz)?$/i.test(path))) files.push({ path, bytes: stats.size, part });
  }
  for (const [part, path] of paths.entries()) {
    if (path === '-') files.push({ path, bytes: 0, part });
    else await visit(path, part, true);
  }
  return { files, failures };
}
