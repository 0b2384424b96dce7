import { readFile } from 'node:fs/promises';
import { openModel } from '../model/decode';
import { HEADER } from '../model/format';
import { PackedModel } from '../model/packed';
import { checkHeader } from '../model/sections';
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
