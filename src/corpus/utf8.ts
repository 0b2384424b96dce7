const decoder = new TextDecoder();

const countOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, '').length;

/**
 * The text, if the bytes are UTF-8, as nearly all are; this spares them the detector, which is slow to start. A few bad
 * bytes among good accents are forgiven, since to take the file for a code page would garble all the rest.
 */
export function asUtf8(bytes: Uint8Array): string | undefined {
  const text = decoder.decode(bytes);
  const head = text.slice(0, 4096);
  // Zeros are the mark of UTF-16 and of binary data.
  if (head.includes('\0') && countOf(/\0/g, head) > head.length / 100) return undefined;
  if (!text.includes('\ufffd')) return text;
  return countOf(/[\x80-\ufffc]/g, text) >= 2 * countOf(/\ufffd/g, text) ? text : undefined;
}
