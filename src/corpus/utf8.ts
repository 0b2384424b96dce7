const decoder = new TextDecoder();

const countOf = (pattern: RegExp, text: string): number => text.length - text.replace(pattern, '').length;

/** More than a stray zero near the start is the mark of UTF-16, or of binary data. */
export function hasZeros(bytes: Uint8Array): boolean {
  const head = bytes.subarray(0, 4096);
  return head.includes(0) && head.filter((byte) => byte === 0).length > head.length / 100;
}

/**
 * The text, if the bytes are UTF-8, as nearly all are; this spares them the detector, which is slow to start. A few bad
 * bytes among good accents are forgiven, since to take the file for a code page would garble all the rest.
 */
export function asUtf8(bytes: Uint8Array): string | undefined {
  if (hasZeros(bytes)) return undefined;
  const text = decoder.decode(bytes);
  const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  if (marked || !text.includes('\ufffd')) return text;
  return countOf(/[\x80-\ufffc]/g, text) >= 2 * countOf(/\ufffd/g, text) ? text : undefined;
}
