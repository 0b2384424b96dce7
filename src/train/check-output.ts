import { access, constants, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { constants as zlib, gunzipSync } from 'node:zlib';
import { peek } from '../disk/peek';
import { MAGIC, startsLikeModel } from '../ngram/format';
import { fileError } from '../disk/file-error';
import { isArpaPath } from './request';

const BYTES_TO_RECOGNIZE = 1024;

async function statIfPresent(path: string) {
  try {
    return await stat(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

async function holdsModel(path: string): Promise<boolean> {
  const { start } = await peek(path, BYTES_TO_RECOGNIZE);
  const isGzip = start[0] === 0x1f && start[1] === 0x8b;
  const text = new TextDecoder().decode(isGzip ? gunzipSync(start, { finishFlush: zlib.Z_SYNC_FLUSH }) : start);
  if (isArpaPath(path) && /^\s*\\data\\/.test(text)) return true;
  return start.length >= MAGIC.length && startsLikeModel(start);
}

/** Throws unless a model can be written here without loss, so that a long run does not fail at its end. */
export async function checkOutput(path: string): Promise<void> {
  try {
    if (/\.(gz|bz2|xz|zst|zip)$/i.test(path) && !isArpaPath(path)) {
      throw new Error('a model is not written in that form; name it *.fwm, *.arpa or *.arpa.gz');
    }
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
