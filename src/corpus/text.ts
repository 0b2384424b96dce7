import { getHeapStatistics } from 'node:v8';
import type { DecoderStream } from 'iconv-lite';
import { decodeText } from './decode';
import { OUT_OF_MEMORY, PIECE, READING_LIMITS } from './limits';
import { wholeOf, type Source } from './source';
import { asUtf8 } from './utf8';

/** Reading a document takes about this much of the heap for each of its bytes. */
const HEAP_PER_BYTE = 10;

export async function wholeTextOf(source: Source): Promise<string> {
  const bytes = await wholeOf(source, READING_LIMITS.documentBytes);
  // A thread that runs out of memory can be replaced, but one string that is too large for it ends the whole process.
  if (HEAP_PER_BYTE * bytes.length > getHeapStatistics().heap_size_limit) throw new Error(OUT_OF_MEMORY);
  return decodeText(bytes);
}

/** Text as it arrives. It is UTF-8 until a block is not, however late that comes, and that block names the encoding. */
export async function* decoded(chunks: AsyncIterable<Buffer>): AsyncIterable<string> {
  let decoder: DecoderStream | undefined;
  for await (const block of blocksOf(chunks)) {
    const text = decoder ? undefined : asUtf8(block);
    yield text ?? (decoder ??= (await import('./encodings')).decoderFor(block)).write(block);
  }
  yield decoder?.end() ?? '';
}

/** The same blocks however the bytes arrive, each ending where a character of UTF-8 does. */
async function* blocksOf(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let waiting: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    waiting.push(chunk);
    if ((length += chunk.length) <= PIECE) continue;
    let bytes = Buffer.concat(waiting);
    while (bytes.length > PIECE) {
      let end = bytes.lastIndexOf('\n', PIECE - 1) + 1;
      if (end < PIECE / 2) for (end = PIECE; end > PIECE - 3 && bytes[end] >> 6 === 0b10;) end--;
      yield bytes.subarray(0, end);
      bytes = bytes.subarray(end);
    }
    waiting = [bytes];
    length = bytes.length;
  }
  yield Buffer.concat(waiting);
}

/** Where to cut: after the last line end or, in a line longer than a piece, after a sentence or at least a word. */
function cutIn(text: string): number {
  const lineEnd = text.lastIndexOf('\n') + 1 || text.lastIndexOf('\r', text.length - 2) + 1;
  if (lineEnd) return lineEnd;
  const sentenceEnd = text.lastIndexOf('. ');
  if (sentenceEnd >= 0) return sentenceEnd + 2;
  return text.lastIndexOf(' ') + 1 || text.length - (/[\r\ud800-\udbff]/.test(text.at(-1)!) ? 1 : 0);
}

/** The same text in pieces no longer than `PIECE`, which end at line ends where there are any. */
export async function* inPieces(texts: AsyncIterable<string> | Iterable<string>): AsyncIterable<string> {
  let rest = '';
  for await (const text of texts) {
    // Most texts come as pieces already, and are passed on without a copy.
    if (rest.length + text.length > PIECE && rest.endsWith('\n')) {
      yield rest;
      rest = '';
    }
    rest += text;
    while (rest.length > PIECE) {
      const end = cutIn(rest.slice(0, PIECE));
      yield rest.slice(0, end);
      rest = rest.slice(end);
    }
  }
  if (rest) yield rest;
}

// eslint-disable-next-line no-control-regex -- these are the characters to remove
const DEBRIS = /\0|\x1b\[[\d;]{0,20}m/g;

/** With line feeds for line ends, and without the zeros of padded exports or the colours of a terminal. */
export function tidied(text: string): string {
  if (text.includes('\0') || text.includes('\x1b')) text = text.replace(DEBRIS, '');
  // A file that was converted twice has two returns before each line feed.
  return text.includes('\r') ? text.replace(/\r\r?\n|\r/g, '\n') : text;
}
