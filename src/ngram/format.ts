/** What the reader and the writer of a model file agree on. docs/model-format.md describes the bytes. */

export const MAGIC = [0x89, 0x46, 0x57, 0x4d, 0x0d, 0x0a, 0x1a, 0x0a];
export const VERSION = 1;

/** The offsets of the header's 32-bit fields, which follow the magic bytes. */
export const HEADER = { version: 8, length: 12, checksum: 16, end: 20 };

/** Sections are deflated in blocks of this size, so that one that lies about its size is caught early. */
export const BLOCK_BYTES = 1 << 18;

export const HIGHEST_ORDER = 5;

/** Past these a model is neither written nor read. */
export const LIMITS = {
  fileBytes: 128e6,
  unpackedBytes: 400e6,
  ngrams: 64e6,
  /** In one order. */
  pages: 65536,
  tokens: 4e6,
  /** In UTF-16 units. */
  tokenLength: 255,
  vocabularyLength: 64e6,
};

const MESSAGES = {
  foreign: 'not a Foreword model',
  'cut off': 'the model is cut off; copy or train it again',
  damaged: 'the model is damaged; copy or train it again',
  newer: 'the model was made by a newer Foreword; update Foreword to use it',
  'too large': 'the model is larger than Foreword can load',
};

export class ModelError extends Error {
  constructor(readonly fault: keyof typeof MESSAGES) {
    super(MESSAGES[fault]);
  }
}

/** Refuses a file that breaks one of the format's rules. */
export function ensure(condition: boolean, fault: ModelError['fault'] = 'damaged'): asserts condition {
  if (!condition) throw new ModelError(fault);
}

/** Whether some bytes, however few, agree with the start of a model file. */
export const startsLikeModel = (bytes: Uint8Array): boolean =>
  bytes.length > 0 && bytes.subarray(0, MAGIC.length).every((byte, index) => byte === MAGIC[index]);

/** The size of a length, a count or a float in the file. */
export const NUMBER_BYTES = 4;
