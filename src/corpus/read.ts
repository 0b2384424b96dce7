import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { proseOf, proseOfLines } from '../text/prose/prose';
import type { CorpusFile, Failure } from './find';

export interface ReadOptions {
  /** Whether a line end in plain text falls inside a paragraph or ends an item. By default each file decides. */
  readonly lines?: 'auto' | 'wrapped' | 'items';
  /** Told of each member of an archive that cannot be read; the rest is still read. */
  readonly onFailure?: (failure: Failure) => void;
}

export async function* readText({ path }: CorpusFile): AsyncIterable<string> {
  const raw = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: 1 << 20 });
  const bytes = /\.gz$/i.test(path) ? pipeline(raw, createGunzip({ chunkSize: 1 << 20 }), () => {}) : raw;
  let rest = '';
  for await (const chunk of bytes.setEncoding('utf8')) {
    const text = rest + (chunk as string);
    const end = text.lastIndexOf('\n') + 1;
    if (end) yield text.slice(0, end);
    rest = text.slice(end);
  }
  if (rest) yield rest;
}

export async function* readProse(file: CorpusFile, { lines }: ReadOptions = {}): AsyncIterable<string> {
  for await (const text of readText(file)) {
    if (/\.md(\.gz)?$/i.test(file.path)) yield proseOf(text, 'markdown');
    else yield lines === 'wrapped' ? proseOf(text, 'plain') : proseOfLines(text);
  }
}
