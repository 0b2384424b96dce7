// The large model's figures, after `foreword large install`. Names narrow it: `npm run bench -- large screen`.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { largeModelFor } from '../../src/cli/large-store';
import { whyNoCodeServer } from '../editor/driver/code-server';
import { fileOf } from '../folders';
import { benchLargeOnScreen } from './large/on-screen';
import { tokenTimes } from './large/token';
import { foreword, setsIn, type } from './typist';

/** A word takes the large model some fifty milliseconds, so the typist types less of each set than usual. */
const SAMPLE = ['--words', '300'];
const LONGEST_DOCUMENT = 400;

function shortened(set: string): string {
  const documents = gunzipSync(readFileSync(set)).toString().trim().split(/\n\n+/);
  const cut = documents.map((text) =>
    text
      .split(/(?<=\s)/, LONGEST_DOCUMENT)
      .join('')
      .trim(),
  );
  return fileOf(cut.join('\n\n'), basename(set, '.gz'));
}

function quality(folder: string, path: string) {
  const script = (name: string) => [process.execPath, '--import', 'tsx', join(__dirname, 'large', `${name}.ts`), path];
  const sets = setsIn(folder).map(shortened);
  const mean = (command: string[], ...options: string[]) => type(sets, command, ...SAMPLE, ...options).mean;
  return {
    'Without it': mean(foreword()),
    'With it': mean(foreword('--large')),
    'With it, and a history': mean(script('with-history'), '--history', '40000'),
    'It alone': mean(script('alone')),
  };
}

const TABLES = {
  token: tokenTimes,
  screen: (path: string) => (whyNoCodeServer() ? { skipped: whyNoCodeServer() } : benchLargeOnScreen(path)),
  en: (path: string) => quality('en', path),
  everyday: (path: string) => quality('everyday', path),
};

async function main(names: string[]): Promise<void> {
  const path = largeModelFor({ large: true });
  for (const name of names.length > 0 ? names : Object.keys(TABLES)) console.table(await TABLES[name](path));
}

void main(process.argv.slice(2));
