// Writes the licences of all the work of others that ships. The source maps say which packages are bundled.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { installedPath } from '../install';

const dist = installedPath('dist');

const read = (...path: string[]): string => readFileSync(installedPath(...path), 'utf8').trim();

/** What no source map shows: code that a package or a compiler has built in, and data. */
const BUILT_IN = [
  // unpdf ships only its own licence. TypeScript's is the plain text of Apache's.
  `PDF.js, inside unpdf (Apache-2.0)\n\nCopyright Mozilla Foundation\n\n${read('node_modules', 'typescript', 'LICENSE.txt')}`,
  noticeOf(installedPath('node_modules', 'assemblyscript')),
  `The stop-word lists, from the stopword package (MIT)\n\n${read('models', 'STOP-WORDS-LICENSE.md')}`,
  `The models and the language packs\n\n${/^## Licence\n+([^]*?)\n+## /m.exec(read('models', 'README.md'))![1]}`,
];

function packagesIn(sourceMap: string): string[] {
  const { sources } = JSON.parse(readFileSync(sourceMap, 'utf8')) as { sources: string[] };
  const folders = sources.flatMap((source) => /^\.\..*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(source) ?? []);
  return folders.map((folder) => resolve(dirname(sourceMap), folder));
}

function noticeOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), 'utf8').trim());
  return [`${manifest.name} ${manifest.version} (${manifest.license ?? 'see below'})`, ...texts].join('\n\n');
}

const folders = readdirSync(dist, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.js.map') && !file.endsWith('.tool.js.map'))
  .flatMap((file) => packagesIn(join(dist, file)));
const notices = [...[...new Set([...new Set(folders)].map(noticeOf))].sort(), ...BUILT_IN];
const preface =
  'Foreword contains the following work of others. The texts that its models learned from are in models/SOURCES.md, and the licences of its grammars in dist/grammars/NOTICES.txt.';
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), `${[preface, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
