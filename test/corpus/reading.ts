import { statSync } from 'node:fs';
import { readProse } from '../../src/corpus/read';
import { tokensOf } from '../../src/text/scanner';
import { fileOf } from '../folders';

export function fileWith(name, content) {
  const path = fileOf(content, name);
  return { path, bytes: statSync(path).size, part: 0 };
}

export async function all(pieces: AsyncIterable<string>) {
  const list = [];
  for await (const piece of pieces) list.push(piece);
  return list;
}

/** The tokens of prose views, with a bar between paragraphs. */
export const spelledOut = (views) =>
  tokensOf(`\n${views.join('\n')}\n`)
    .join(' ')
    .replace(/( ?<s>)+/g, ' |')
    .slice(3, -2);

/** What is learned from a file. */
export const learned = async (name, content, options?) =>
  spelledOut(await all(readProse(fileWith(name, content), options)));
