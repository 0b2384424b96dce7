// Writes the licence of every package that is bundled into what ships. The source maps say which those are.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { installedPath } from '../install';

const dist = installedPath('dist');

function packagesIn(sourceMap: string): string[] {
  const { sources } = JSON.parse(readFileSync(sourceMap, 'utf8')) as { sources: string[] };
  const folders = sources.flatMap(
    (source) => /^[./]*\/node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(source) ?? [],
  );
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
const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
const preface = 'Foreword contains the following software. The models have their own licence and credits, in models/.';
writeFileSync(join(dist, 'THIRD-PARTY-NOTICES.txt'), `${[preface, ...notices].join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
