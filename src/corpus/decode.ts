import { asUtf8 } from './utf8';

/** The text of a file in any encoding. The detector is large, and loaded only for one that is not UTF-8. Uses no Node API. */
export const decodeText = async (bytes: Uint8Array): Promise<string> =>
  asUtf8(bytes) ?? (await import('./encodings')).decodeOther(bytes);
