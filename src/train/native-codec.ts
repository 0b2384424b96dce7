import { crc32, inflateRawSync } from 'node:zlib';
import type { Codec } from '../model/sections';

/** Three times as fast as the portable one, for commands that must open a whole file before their first answer. */
export const NATIVE_CODEC: Codec = {
  checksum: crc32,
  inflate: (block, out) =>
    inflateRawSync(block, { chunkSize: Math.max(64, out.length), maxOutputLength: out.length }).copy(out),
};
