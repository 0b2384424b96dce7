import { appendFileSync, closeSync, createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { STANDARD_INPUT, type CorpusFile } from '../../corpus/file';
import { fileError } from '../../disk/file-error';
import { openNameless } from '../../disk/nameless-file';

async function rereadable(file: CorpusFile, opened: number[]): Promise<CorpusFile> {
  const { path } = file;
  try {
    if (file.bytes > 0 || (path !== STANDARD_INPUT && (await stat(path)).isFile())) return file;
    const descriptor = openNameless();
    opened.push(descriptor);
    let bytes = 0;
    const chunks: AsyncIterable<Buffer> = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    for await (const chunk of chunks) {
      appendFileSync(descriptor, chunk);
      bytes += chunk.length;
    }
    return { ...file, bytes, descriptor };
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Statistics read each file twice, so what comes through a pipe is first copied to a file that has no name. */
export async function withPipesCopied<Result>(
  files: readonly CorpusFile[],
  read: (files: CorpusFile[]) => Promise<Result>,
): Promise<Result> {
  const opened: number[] = [];
  try {
    return await read(await Promise.all(files.map((file) => rereadable(file, opened))));
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}
