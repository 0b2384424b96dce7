import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { ROOT } from '../../editor/driver/profile';

const CORPUS = join(ROOT, '..', 'shared', 'corpus', 'en');

/** This many characters of the English corpus, with a blank line between paragraphs. */
export function sampleProse(length: number): string {
  let prose = '';
  for (const name of readdirSync(CORPUS).filter((file) => file.endsWith('.gz'))) {
    if (prose.length < length) prose += String(gunzipSync(readFileSync(join(CORPUS, name)))).replace(/\n+/g, '\n\n');
  }
  return prose.slice(0, length);
}
