import { readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { fileError } from './file-error';

const DRAFT = '.draft-';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what a process that was killed while it wrote this file left behind. */
async function sweepDrafts(path: string): Promise<void> {
  const prefix = basename(path) + DRAFT;
  for (const name of await readdir(dirname(path))) {
    const pid = name.startsWith(prefix) ? name.slice(prefix.length) : '';
    if (/^\d+$/.test(pid) && !isRunning(Number(pid))) await rm(join(dirname(path), name));
  }
}

/** Replaces the file with these bytes, or leaves it as it was. */
export async function writeWhole(path: string, chunks: readonly Uint8Array[]): Promise<void> {
  const { writeFile } = await import('atomically');
  await sweepDrafts(path).catch(() => {});
  try {
    // Given a buffer, the library would take the short write of a full disk for a whole one. A stream is checked.
    await writeFile(path, Readable.from(chunks), { tmpCreate: (target) => `${target}${DRAFT}${process.pid}` });
  } catch (error) {
    throw fileError(path, error);
  }
}
