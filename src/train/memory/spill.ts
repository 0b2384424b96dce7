import { closeSync, readSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { fileError } from '../../disk/file-error';
import { openNameless } from '../../disk/nameless-file';

/** Where some bytes are kept. Any thread can read a block, for as long as its spill is open. */
export type Block = SharedArrayBuffer | { readonly file: number; readonly position: number; readonly length: number };

const MEMORY_BYTES = 96e6;

/** Keeps blocks in memory while they are few, and the rest in a private temporary file. */
export class Spill {
  private file: number | undefined;
  private fileLength = 0;

  constructor(private room = MEMORY_BYTES) {}

  put({ buffer, byteOffset, byteLength: length }: ArrayBufferView): Block {
    const bytes = new Uint8Array(buffer, byteOffset, length);
    if (length <= this.room) {
      this.room -= length;
      const shared = new SharedArrayBuffer(length);
      new Uint8Array(shared).set(bytes);
      return shared;
    }
    try {
      const [file, position] = [(this.file ??= openNameless()), this.fileLength];
      writeAll(file, bytes, position);
      this.fileLength += length;
      return { file, position, length };
    } catch (error) {
      throw fileError(`the temporary folder ${tmpdir()}`, error);
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
    this.file = undefined;
  }
}

function writeAll(file: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;) done += writeSync(file, bytes, done, bytes.length - done, position + done);
}

/** Keeps the changes to what a `BlockReader` gave for a block. One in memory was changed in place. */
export function overwrite(block: Block, { buffer, byteOffset, byteLength }: ArrayBufferView): void {
  if ('file' in block) writeAll(block.file, new Uint8Array(buffer, byteOffset, byteLength), block.position);
}

/** Reads blocks through one buffer, so each result is good only until the next is read. */
export class BlockReader {
  private buffer = new Uint8Array(0);

  integers(block: Block): Int32Array {
    return new Int32Array(...this.read(block));
  }

  floats(block: Block): Float32Array {
    return new Float32Array(...this.read(block));
  }

  private read(block: Block): [buffer: ArrayBufferLike, offset: number, words: number] {
    if (!('file' in block)) return [block, 0, block.byteLength / 4];
    const { file, position, length } = block;
    if (this.buffer.length < length) this.buffer = new Uint8Array(2 * length);
    if (readSync(file, this.buffer, 0, length, position) < length) throw new Error('a temporary file was cut short');
    return [this.buffer.buffer, 0, length / 4];
  }
}
