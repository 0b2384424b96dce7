import { createReadStream, readFileSync, readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createGunzip } from 'node:zlib';
import { STANDARD_INPUT, type CorpusFile } from './file';
import { READING_LIMITS, PIECE, tooLarge, Unpacked } from './limits';

/** The bytes of a file, or of a member of an archive. They can be read once. */
export interface Source {
  readonly path: string;
  readonly chunks: AsyncIterable<Buffer>;
  /** The size, where it is known beforehand. */
  readonly bytes?: number;
  /** How many layers of .gz and .zip were around it. */
  readonly depth: number;
  readonly unpacked: Unpacked;
}

const HEAD = 512;
const GZIP = '\x1f\x8b';

/** A stream would close the file when its reader stops early, though others are still reading it. */
async function* chunksOfCopy(descriptor: number, bytes: number): AsyncIterable<Buffer> {
  for (let position = 0; position < bytes; position += PIECE) {
    await setImmediate();
    const chunk = Buffer.alloc(Math.min(PIECE, bytes - position));
    yield chunk.subarray(0, readSync(descriptor, chunk, { position }));
  }
}

async function* chunksOf({ path, bytes, descriptor }: CorpusFile): AsyncIterable<Buffer> {
  if (descriptor !== undefined) yield* chunksOfCopy(descriptor, bytes);
  else if (path === STANDARD_INPUT) yield* process.stdin;
  else if (bytes === 0 || bytes > PIECE) yield* createReadStream(path, { highWaterMark: PIECE });
  else {
    // Trips to the thread pool cost more than reading a note does. One turn of the event loop lets a cancel through.
    await setImmediate();
    yield readFileSync(path);
  }
}

export const sourceOf = (file: CorpusFile): Source => ({
  path: file.path,
  chunks: chunksOf(file),
  bytes: file.descriptor === undefined && file.bytes > 0 ? file.bytes : undefined,
  depth: 0,
  unpacked: new Unpacked(),
});

export function depthInside({ depth }: Source): number {
  if (depth < READING_LIMITS.archiveDepth) return depth + 1;
  throw new Error(`its archives are nested deeper than the limit of ${READING_LIMITS.archiveDepth}`);
}

async function* gunzip({ chunks, depth, unpacked }: Source): AsyncIterable<Buffer> {
  // An error on either side destroys the last stream, and so is thrown by the loop.
  const stream: AsyncIterable<Buffer> = pipeline(chunks, createGunzip({ chunkSize: PIECE / 4 }), () => {});
  for await (const chunk of stream) {
    if (depth > 0) unpacked.add(chunk.length);
    yield chunk;
  }
}

/** Takes off any gzip, and hands the content to `read` with its first bytes as Latin-1. Closes the source afterwards. */
export async function* opened<T>(
  source: Source,
  read: (content: Source, head: string) => AsyncIterable<T>,
): AsyncIterable<T> {
  const rest = source.chunks[Symbol.asyncIterator]();
  try {
    let first: Buffer = Buffer.alloc(0);
    for (let next; first.length < HEAD && !(next = await rest.next()).done;) {
      first = first.length ? Buffer.concat([first, next.value]) : next.value;
    }
    const head = first.toString('latin1', 0, HEAD);
    const content = { ...source, chunks: prepend(first, rest) };
    if (!head.startsWith(GZIP)) yield* read(content, head);
    else yield* opened({ ...source, chunks: gunzip(content), bytes: undefined, depth: depthInside(source) }, read);
  } finally {
    await rest.return?.();
  }
}

async function* prepend(first: Buffer, rest: AsyncIterator<Buffer>): AsyncIterable<Buffer> {
  yield first;
  yield* { [Symbol.asyncIterator]: () => rest };
}

/** All of the bytes. Past the limit it fails, and at once if the size is known. */
export async function wholeOf({ chunks, bytes = 0 }: Source, limit: number): Promise<Buffer> {
  if (bytes > limit) throw tooLarge('it', limit);
  const whole = [];
  let length = 0;
  for await (const chunk of chunks) {
    if ((length += chunk.length) > limit) throw tooLarge('it', limit);
    whole.push(chunk);
  }
  return Buffer.concat(whole);
}
