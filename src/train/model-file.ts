import { open, readFile } from 'node:fs/promises';
import type { ModelData } from '../model/data';
import { decodeModel } from '../model/decode';
import { HEADER } from '../model/format';
import { PackedModel } from '../model/packed';
import { checkHeader } from '../model/sections';
import { fileError } from './file-error';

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

/** Reads and decodes a model file on this thread. Errors name the file. */
export async function readModelData(path: string): Promise<ModelData> {
  try {
    const { start, size } = await peek(path, HEADER.end);
    checkHeader(start, size);
    return decodeModel(await readFile(path));
  } catch (error) {
    throw fileError(path, error);
  }
}

export const loadModel = async (path: string): Promise<PackedModel> => new PackedModel(await readModelData(path));
