import { readFile } from 'node:fs/promises';
import { openModel } from '../ngram/decode';
import { HEADER } from '../ngram/format';
import { PackedModel } from '../ngram/packed';
import { checkHeader } from '../ngram/sections';
import { fileError } from './file-error';
import { peek } from './peek';
import { ZLIB } from './zlib';

/** Opens a model file on this thread, in a few hundredths of a second. Errors name the file. */
export async function loadModel(path: string): Promise<PackedModel> {
  try {
    const { start, size } = await peek(path, HEADER.end);
    checkHeader(start, size);
    return new PackedModel(openModel(await readFile(path), ZLIB));
  } catch (error) {
    throw fileError(path, error);
  }
}
