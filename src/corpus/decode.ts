import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { asUtf8 } from './utf8';

function encodingOf(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length, preferSuperset: true });
  if (!encoding) throw new Error('it is binary data, not text');
  return encoding;
}

/** A decoder for the text that starts with these bytes. */
export const decoderFor = (bytes: Uint8Array) => iconv.getDecoder(encodingOf(bytes));

/** The text of a file in any encoding. Throws if it is binary. */
export const decodeText = (bytes: Uint8Array): string => asUtf8(bytes) ?? iconv.decode(bytes, encodingOf(bytes));
