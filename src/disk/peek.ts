import { open } from 'node:fs/promises';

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
