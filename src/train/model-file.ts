import { open, readFile } from 'node:fs/promises';
import { openModel } from '../model/decode';
import { HEADER } from '../model/format';
import { PackedModel } from '../model/packed';
import { checkHeader } from '../model/sections';
import { fileError } from './file-error';
import { NATIVE_CODEC } from './native-codec';

/** The first bytes of a file, and its length. */
export async function peek(path: string, length: number): Promise<{ start: Uint8Array; size: number }> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, 0);
    return { start: buffer.subarray(0, bytesRead), size: (await file.stat()).size };
  } finally {
    await file.close();
  }
}

/** Opens a model file on this thread, in a few hundredths of a second. Errors name the file. */
export async function loadModel(path: string): Promise<PackedModel> {
  try {
    const { start, size } = await peek(path, HEADER.end);
    checkHeader(start, size);
    return new PackedModel(openModel(await readFile(path), NATIVE_CODEC));
  } catch (error) {
    throw fileError(path, error);
  }
}
