import { access, constants, readdir, rm, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { MAGIC, startsLikeModel } from '../model/format';
import { fileError } from './file-error';
import { peek } from './model-file';
import { isArpaPath } from './request';

async function statIfPresent(path: string) {
  try {
    return await stat(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

async function holdsModel(path: string): Promise<boolean> {
  const { start } = await peek(path, 64);
  if (isArpaPath(path) && /^\s*\\data\\/.test(new TextDecoder().decode(start))) return true;
  return start.length >= MAGIC.length && startsLikeModel(start);
}

/** Throws unless a model can be written here without loss, so that a long run does not fail at its end. */
export async function checkOutput(path: string): Promise<void> {
  try {
    const existing = await statIfPresent(path);
    if (existing?.isDirectory()) throw new Error('it is a folder; name the model file');
    if (existing && !(existing.isFile() && (existing.size === 0 || (await holdsModel(path))))) {
      throw new Error('it is not a model, so it will not be overwritten');
    }
    let folder = dirname(resolve(path));
    while (folder !== dirname(folder) && !(await statIfPresent(folder))) folder = dirname(folder);
    await access(folder, constants.W_OK);
  } catch (error) {
    throw fileError(path, error);
  }
}

const DRAFT = '.draft-';

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Removes what a process that was killed while it wrote this model left behind. */
async function sweepDrafts(path: string): Promise<void> {
  const prefix = basename(path) + DRAFT;
  for (const name of await readdir(dirname(path))) {
    const pid = name.startsWith(prefix) ? name.slice(prefix.length) : '';
    if (/^\d+$/.test(pid) && !isRunning(Number(pid))) await rm(join(dirname(path), name));
  }
}

/** Replaces the file with these bytes, or leaves it as it was. */
export async function writeOutput(path: string, chunks: readonly Uint8Array[]): Promise<void> {
  const { writeFile } = await import('atomically');
  await sweepDrafts(path).catch(() => {});
  try {
    // Given a buffer, the library would take the short write of a full disk for a whole one. A stream is checked.
    await writeFile(path, Readable.from(chunks), { tmpCreate: (target) => `${target}${DRAFT}${process.pid}` });
  } catch (error) {
    throw fileError(path, error);
  }
}
