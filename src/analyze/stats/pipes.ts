import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { STANDARD_INPUT, type CorpusFile } from '../../corpus/file';
import { fileError } from '../../disk/file-error';

/** Statistics read each file twice, so what comes through a pipe is first saved in a private folder. */
export async function rereadable(file: CorpusFile, folder: string): Promise<CorpusFile> {
  if (file.bytes > 0) return file;
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const path = join(folder, `${file.part}-${basename(file.path)}`);
    const copy = createWriteStream(path);
    await pipeline(file.path === STANDARD_INPUT ? process.stdin : createReadStream(file.path), copy);
    return { ...file, path, bytes: copy.bytesWritten };
  } catch (error) {
    throw fileError(file.path, error);
  }
}
