// Times the trainer beside KenLM: `KENLM_BIN=folder npm run bench -- training [ROW...]`.
// The rows are named in `rows`, below. GNU time, if it is installed, gives the peak memory.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, statSync, writeFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { findCorpus } from '../../src/disk/find-corpus';
import { readProse, readText } from '../../src/corpus/read';
import { installedPath } from '../../src/install';
import { tokensOf } from '../../src/text/scanner';
import { CLI } from '../cli/foreword';
import { folderOf } from '../folders';

const CORPUS = installedPath('..', 'shared', 'corpus', 'en');
const hasTime = spawnSync('time', ['--version']).status === 0;
const scratch = folderOf();
const inScratch = (name) => join(scratch, name);
const ARPA = inScratch('kenlm.arpa');

/** Runs commands one after another. */
function measure(...commands: string[][]) {
  const start = performance.now();
  let [peak, cpu, output] = [0, 0, ''];
  for (const command of commands) {
    const [program, ...args] = hasTime ? ['time', '-f', '%M %U %S', '-o', inScratch('time'), ...command] : command;
    const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8' });
    if (status !== 0) throw error ?? new Error(stderr);
    output += stdout;
    if (!hasTime) continue;
    const [kilobytes, user, system] = readFileSync(inScratch('time'), 'utf8').split(' ').map(Number);
    peak = Math.max(peak, Math.round((kilobytes * 1024) / 1e6));
    cpu += user + system;
  }
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1));
  return { output, figures: { seconds, ...(hasTime && { 'CPU seconds': Number(cpu.toFixed(1)), 'peak MB': peak }) } };
}

const sizeOf = (bytes, ngrams) => ({
  MB: Number((bytes / 1e6).toFixed(1)),
  ngrams,
  'bytes each': Number((bytes / ngrams).toFixed(2)),
});

function train(args: string[], ...afterwards: string[][]) {
  const { output, figures } = measure(
    [process.execPath, CLI, 'train', ...args, '--json', '--out', inScratch('model.fwm')],
    ...afterwards,
  );
  const { words, bytes, ngrams } = JSON.parse(output.split('\n')[0]);
  return { words, ...figures, ...sizeOf(bytes, ngrams) };
}

async function* piecesOf(read): AsyncIterable<string> {
  for (const file of (await findCorpus([CORPUS])).files) yield* read(file);
}

/** The corpus as our own tokens, a paragraph a line. */
async function tokensFile(): Promise<string> {
  const path = inScratch('tokens.txt');
  if (existsSync(path)) return path;
  for await (const view of piecesOf((file) => readProse(file, { lines: 'items' }))) {
    const lines = view.split('\n').map((line) => tokensOf(line).join(' '));
    appendFileSync(path, `${lines.filter(Boolean).join('\n')}\n`);
  }
  return path;
}

/** Every `step`th paragraph of the corpus. */
async function* everyNth(step: number): AsyncIterable<string[]> {
  let place = 0;
  for await (const text of piecesOf(readText)) yield text.split('\n').filter((line) => line && place++ % step === 0);
}

async function kenlm(packing: string[]) {
  const folder = process.env.KENLM_BIN;
  if (!folder) return { skipped: 'KENLM_BIN is not set' };
  const trie = inScratch('kenlm.trie');
  const estimating = [...'-o 5 --prune 0 1 2 2 3 -S 3G'.split(' '), '-T', scratch, '--text', await tokensFile()];
  const { figures } = measure(
    [join(folder, 'lmplz'), ...estimating, '--arpa', ARPA],
    [join(folder, 'build_binary'), '-T', inScratch('sort'), ...packing, 'trie', ARPA, trie],
  );
  const header = readFileSync(ARPA).subarray(0, 200).toString();
  const ngrams = [...header.matchAll(/=(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  return { ...figures, ...sizeOf(statSync(trie).size, ngrams) };
}

const rows = {
  tokens: async () => train([await tokensFile(), '--tokenized', '--order', '5']),

  kenlm: () => kenlm([]),

  /** Its smallest file: scores and weights in a byte each, as ours are, and compressed pointers. */
  'kenlm-quantised': () => kenlm('-q 8 -b 8 -a 255'.split(' ')),

  import() {
    if (!existsSync(ARPA)) return { skipped: 'a KenLM row must come first' };
    const { figures } = measure([process.execPath, CLI, 'import', ARPA, '--out', inScratch('model.fwm')]);
    return { ...figures, MB: Number((statSync(inScratch('model.fwm')).size / 1e6).toFixed(1)) };
  },

  raw: () => train([CORPUS]),

  async tenth() {
    for await (const lines of everyNth(10)) appendFileSync(inScratch('tenth.txt'), `${lines.join('\n')}\n`);
    return train([inScratch('tenth.txt')]);
  },

  /** A million words in Markdown notes, up to the first suggestion. */
  async notes() {
    const paragraphs: string[] = [];
    for await (const lines of everyNth(58)) paragraphs.push(...lines);
    mkdirSync(inScratch('notes'));
    for (let at = 0; at < paragraphs.length; at += 40) {
      writeFileSync(join(inScratch('notes'), `${at}.md`), paragraphs.slice(at, at + 40).join('\n\n'));
    }
    return train(
      [inScratch('notes')],
      [process.execPath, CLI, 'predict', 'Thank you ', '--blend', inScratch('model.fwm')],
    );
  },

  /** The corpus over and over. No phrase is then rare, which is the hardest case for memory. */
  async gigabyte() {
    const path = inScratch('gigabyte.txt');
    for (let bytes = 0; bytes < 1e9;) {
      for await (const text of piecesOf(readText)) {
        appendFileSync(path, text);
        if ((bytes += Buffer.byteLength(text)) >= 1e9) break;
      }
    }
    return train([path]);
  },
};

async function main(names: string[]) {
  const table = {};
  try {
    for (const name of names.length > 0 ? names : Object.keys(rows)) table[name] = await rows[name]();
  } finally {
    console.table(table);
  }
}

void main(process.argv.slice(2));
