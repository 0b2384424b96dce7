// An installed model is one file: a signature, the length of a JSON header, that header, the publisher's tokenizer.json,
// the weights as `layoutOf` says, and a CRC-32 of all that.
import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { layoutOf } from '../neural/transformer/shape';
import type { LargeModelCard } from './catalogue';

/** The digit is the version of the format. */
const SIGNATURE = Buffer.from('FWL1');
const NUMBER_BYTES = 4;
const LONGEST_HEADER = 4096;

interface Header extends LargeModelCard {
  readonly tokenizerBytes: number;
}

const damaged = () => new Error('the file is damaged; install the large model again');

function numberOf(value: number): Buffer {
  const bytes = Buffer.alloc(NUMBER_BYTES);
  bytes.writeUInt32LE(value);
  return bytes;
}

export async function* encodeLargeModel(
  { name, languages, memory, shape }: LargeModelCard,
  tokenizer: Uint8Array,
  weights: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const header = Buffer.from(JSON.stringify({ name, languages, memory, shape, tokenizerBytes: tokenizer.length }));
  const start = Buffer.concat([SIGNATURE, numberOf(header.length), header, tokenizer]);
  let checksum = crc32(start);
  yield start;
  for await (const chunk of weights) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  yield numberOf(checksum);
}

/** Reads an installed model from its start to its end. */
export class LargeModelFile {
  private checksum = 0;

  private constructor(private readonly handle: FileHandle) {}

  static async read<Result>(path: string, use: (file: LargeModelFile, header: Header) => Promise<Result> | Result) {
    const file = new LargeModelFile(await open(path));
    try {
      return await use(file, await file.header());
    } finally {
      await file.handle.close();
    }
  }

  async fill<Bytes extends Uint8Array | Int8Array>(bytes: Bytes): Promise<Bytes> {
    for (let at = 0; at < bytes.length;) {
      const { bytesRead } = await this.handle.read(bytes, at, bytes.length - at);
      if (bytesRead === 0) throw damaged();
      at += bytesRead;
    }
    this.checksum = crc32(bytes, this.checksum);
    return bytes;
  }

  /** Called after the weights, and before anything that was read is used. */
  async verify(): Promise<void> {
    const { checksum } = this;
    if ((await this.number()) !== checksum) throw damaged();
  }

  private async number(): Promise<number> {
    return (await this.fill(Buffer.alloc(NUMBER_BYTES))).readUInt32LE();
  }

  private async header(): Promise<Header> {
    const signature = await this.fill(Buffer.alloc(SIGNATURE.length));
    const length = await this.number();
    if (!signature.equals(SIGNATURE) || length > LONGEST_HEADER) throw damaged();
    const text = (await this.fill(Buffer.alloc(length))).toString();
    const { size } = await this.handle.stat();
    try {
      const header = JSON.parse(text) as Header;
      const body = header.tokenizerBytes + layoutOf(header.shape).bytes;
      if (size === SIGNATURE.length + length + body + 2 * NUMBER_BYTES) return header;
    } catch {
      // A header that makes no sense is damage like any other.
    }
    throw damaged();
  }
}
