// Times the reading of each corpus format, small and large: `npm run bench -- formats`.
import { buildSync } from 'esbuild';
import iconv from 'iconv-lite';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { installedPath } from '../../src/install';
import { PARAGRAPHS, wrapped, WRITERS, zip } from '../corpus/fixtures';
import { folderOf } from '../folders';

// Each reading is bundled, and has a process of its own, so that it pays for loading its libraries as a user's does.
const READER = `
  import { findCorpus } from '../disk/find-corpus';
  import { readProse } from './read';
  (async () => {
    const [start, before] = [performance.now(), process.cpuUsage()];
    for (const file of (await findCorpus([process.argv[2]])).files) for await (const _ of readProse(file));
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify([performance.now() - start, (user + system) / 1000, process.resourceUsage().maxRSS / 1024]));
  })();`;

// It finds the language packs from where it lies.
const reader = installedPath('dist', 'bench-reader.js');
buildSync({
  stdin: { contents: READER, resolveDir: join(__dirname, '..', '..', 'src', 'corpus') },
  outfile: reader,
  bundle: true,
  platform: 'node',
});

const notesOf = (paragraphs) =>
  Object.fromEntries(
    Array.from({ length: Math.ceil(paragraphs.length / 8) }, (_, at) => [
      `${at % 20}/${at}.md`,
      WRITERS.md(paragraphs.slice(8 * at, 8 * at + 8)),
    ]),
  );

const cues = (paragraphs) =>
  paragraphs
    .flatMap((text) => wrapped(text, 60))
    .map((line, at) => `${at + 1}\n00:00:01,000 --> 00:00:02,000\n${line}\n\n`);

const CORPORA = {
  ...Object.fromEntries(
    Object.entries(WRITERS).map(([extension, write]) => [
      `.${extension}`,
      (text) => ({ [`a.${extension}`]: write(text) }),
    ]),
  ),
  '.txt.gz': (text) => ({ 'a.txt.gz': gzipSync(WRITERS.txt(text)) }),
  '.txt, wrapped': (text) => ({ 'a.txt': WRITERS.md(text.map((paragraph) => wrapped(paragraph, 72).join('\n'))) }),
  '.txt, Windows-1252': (text) => ({ 'a.txt': iconv.encode(WRITERS.txt(text).replaceAll("'", '’'), 'cp1252') }),
  '.srt': (text) => ({ 'a.srt': cues(text).join('') }),
  'folder of notes': notesOf,
  '.zip of notes': (text) => ({ 'a.zip': zip(notesOf(text)) }),
};

function paragraphsOf(words) {
  const count = Math.round((words / PARAGRAPHS.join(' ').split(' ').length) * PARAGRAPHS.length);
  return Array.from({ length: count }, (_, at) => PARAGRAPHS[at % PARAGRAPHS.length]);
}

function measure(files) {
  const [time, cpu, memory] = JSON.parse(execFileSync(process.execPath, [reader, folderOf(files)]).toString());
  return { ms: Math.round(time), 'CPU ms': Math.round(cpu), 'peak MB': Math.round(memory) };
}

for (const words of [1_000, 1_000_000]) {
  console.log(`${words.toLocaleString('en')} words`);
  const text = paragraphsOf(words);
  console.table(Object.fromEntries(Object.entries(CORPORA).map(([name, filesOf]) => [name, measure(filesOf(text))])));
}
