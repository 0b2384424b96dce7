import { buf as crc32 } from 'crc-32';
import { inflateSync } from 'fflate';
import type { Codec } from './sections';

/** For a browser, which has no zlib. */
export const PORTABLE_CODEC: Codec = {
  checksum: (bytes) => crc32(bytes) >>> 0,
  inflate: (block, out) => inflateSync(block, { out }).length,
};
