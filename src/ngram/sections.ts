import {
  BLOCK_BYTES,
  ensure,
  HEADER,
  LIMITS,
  MAGIC,
  ModelError,
  startsLikeModel,
  VERSION,
  NUMBER_BYTES,
} from './format';

const LONGEST_JSON = 1 << 20;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The two costly steps of reading a file. */
export interface Codec {
  /** CRC-32. */
  checksum(bytes: Uint8Array): number;
  /** Inflates a block into `out`, and returns how many bytes it wrote. */
  inflate(block: Uint8Array, out: Uint8Array): number;
}

/** The same for writing one. */
export interface Packer extends Pick<Codec, 'checksum'> {
  deflate(block: Uint8Array): Uint8Array;
}

const checksumOf = (file: Uint8Array, codec: Codec | Packer): number => codec.checksum(file.subarray(HEADER.end));

/** A model file that holds these sections. */
export function packSections(sections: readonly Uint8Array[], packer: Packer): Uint8Array {
  const pieces: (number | Uint8Array)[] = [];
  for (const section of sections) {
    pieces.push(section.length);
    for (let at = 0; at < section.length; at += BLOCK_BYTES) {
      const block = packer.deflate(section.subarray(at, at + BLOCK_BYTES));
      pieces.push(block.length, block);
    }
  }
  const lengthOf = (piece: number | Uint8Array): number => (typeof piece === 'number' ? NUMBER_BYTES : piece.length);
  const file = new Uint8Array(pieces.reduce((sum: number, piece) => sum + lengthOf(piece), HEADER.end));
  const view = viewOf(file);
  let at = HEADER.end;
  for (const piece of pieces) {
    if (typeof piece === 'number') view.setUint32(at, piece, true);
    else file.set(piece, at);
    at += lengthOf(piece);
  }
  file.set(MAGIC);
  view.setUint32(HEADER.version, VERSION, true);
  view.setUint32(HEADER.length, file.length, true);
  view.setUint32(HEADER.checksum, checksumOf(file, packer), true);
  return file;
}

/** Judges a file by its first `HEADER.end` bytes and its length, so that a wrong one need not be read. */
export function checkHeader(start: Uint8Array, fileLength: number): void {
  ensure(startsLikeModel(start), 'foreign');
  ensure(start.length >= HEADER.end, 'cut off');
  const version = viewOf(start).getUint32(HEADER.version, true);
  const length = viewOf(start).getUint32(HEADER.length, true);
  ensure(version <= VERSION, 'newer');
  ensure(fileLength >= length, 'cut off');
  ensure(version > 0 && fileLength === length);
  ensure(length <= LIMITS.fileBytes, 'too large');
}

/** Reads sections one after another. */
export class Sections {
  private at = 0;
  private unpacked = 0;
  private readonly view: DataView;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly codec: Codec,
  ) {
    this.view = viewOf(bytes);
  }

  get done(): boolean {
    return this.at === this.bytes.length;
  }

  /** Inflates the next section, which must have the expected length if one is given. */
  next(expected?: number): Uint8Array {
    const length = this.readLength();
    ensure(length === (expected ?? length));
    // One byte to spare shows up a block that inflates to more than it should.
    const section = new Uint8Array(length + 1);
    for (let at = 0; at < length; at += BLOCK_BYTES) {
      const size = Math.min(BLOCK_BYTES, length - at);
      ensure(inflateInto(this.codec, section.subarray(at, at + size + 1), this.readBlock()) === size);
    }
    return section.subarray(0, length);
  }

  /** The next section as a JSON object. */
  nextFields(): Record<string, unknown> {
    const bytes = this.next();
    ensure(bytes.length <= LONGEST_JSON, 'too large');
    try {
      return { ...(JSON.parse(new TextDecoder().decode(bytes)) as object) };
    } catch {
      throw new ModelError('damaged');
    }
  }

  /** Passes over some sections, and returns a way to read them later. */
  skip(count: number): () => Sections {
    const start = this.at;
    while (count-- > 0) for (let left = this.readLength(); left > 0; left -= BLOCK_BYTES) this.readBlock();
    const skipped = this.bytes.subarray(start, this.at);
    return () => new Sections(skipped, this.codec);
  }

  private readLength(): number {
    const length = this.view.getUint32(this.advance(NUMBER_BYTES), true);
    ensure((this.unpacked += length) <= LIMITS.unpackedBytes, 'too large');
    return length;
  }

  private readBlock(): Uint8Array {
    const length = this.view.getUint32(this.advance(NUMBER_BYTES), true);
    ensure(length > 0 && length <= 2 * BLOCK_BYTES);
    return this.bytes.subarray(this.advance(length), this.at);
  }

  /** Returns where the reader stood before. */
  private advance(length: number): number {
    ensure(this.at + length <= this.bytes.length);
    return (this.at += length) - length;
  }
}

/** The sections of a whole file, if its header and checksum are right. */
export class SectionReader extends Sections {
  constructor(file: Uint8Array, codec: Codec) {
    checkHeader(file, file.length);
    ensure(viewOf(file).getUint32(HEADER.checksum, true) === checksumOf(file, codec));
    super(file.subarray(HEADER.end), codec);
  }
}

function inflateInto(codec: Codec, out: Uint8Array, block: Uint8Array): number {
  try {
    return codec.inflate(block, out);
  } catch {
    throw new ModelError('damaged');
  }
}
