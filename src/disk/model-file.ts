import { readFile } from 'node:fs/promises';
import { installedPath } from '../install';
import { type Language, modelFileOf } from '../languages/packs';
import { openModel } from '../ngram/decode';
import { HEADER } from '../ngram/format';
import { PackedModel } from '../ngram/packed';
import { checkHeader } from '../ngram/sections';
import { fileError } from './file-error';
import { peek } from './peek';
import { ZLIB } from './zlib';

export const bundledModelPath = (language: Language): string => installedPath(modelFileOf(language));

/** The bytes of a model file. A file of another kind is refused before it is read, however large it is. */
export async function readModelFile(path: string): Promise<Uint8Array> {
  const { start, size } = await peek(path, HEADER.end);
  checkHeader(start, size);
  return readFile(path);
}

/** Opens a model file on this thread, in a few hundredths of a second. Errors name the file. */
export async function loadModel(path: string): Promise<PackedModel> {
  try {
    return new PackedModel(openModel(await readModelFile(path), ZLIB));
  } catch (error) {
    throw fileError(path, error);
  }
}
