// Whole-process time of each command on a small input, and the memory that the English files add.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ModelLoader } from '../../src/engine/model-loader';
import { NODE } from '../../src/engine/node';
import { installedPath } from '../../src/install';
import { CLI } from '../cli/foreword';
import { fileOf, folderOf } from '../folders';
import { babble, KENLM } from '../train/corpora';

const RUNS = 7;

function medianSeconds(args, input?) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, ...args], { input });
    return (performance.now() - start) / 1000;
  });
  return Number(times.sort((a, b) => a - b)[RUNS >> 1].toFixed(3));
}

async function heldMegabytes() {
  // Buffers are released a moment after they are collected.
  for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve, 100, globalThis.gc()));
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

async function main() {
  const phrase = 'Thank you very m';
  const [corpus, out] = [fileOf(babble(20_000)), join(folderOf(), 'model.fwm')];
  const seconds = {
    '--help': medianSeconds(['--help']),
    predict: medianSeconds(['predict', phrase]),
    'predict --no-adapt': medianSeconds(['predict', '--no-adapt', phrase]),
    'predict, after 100 KB': medianSeconds(['predict', 'We thank you for it.\n\n'.repeat(4500) + phrase]),
    'serve, one request': medianSeconds(['serve'], JSON.stringify({ type: phrase })),
    'train, 20,000 words': medianSeconds(['train', corpus, '--out', out]),
    'import, 600 sentences': medianSeconds(['import', join(KENLM, 'order4.arpa.gz'), '--out', out]),
  };
  console.table(seconds);
  const rows = {};
  const held = [];
  for (const [kind, file] of Object.entries({ model: 'en/model.fwm', scorer: 'en/network.fwn' })) {
    const before = await heldMegabytes();
    held.push(await new ModelLoader(NODE)[kind]('en'));
    const { size } = statSync(installedPath('models', file));
    const { ngrams } = held.at(-1);
    const loaded = Math.round((await heldMegabytes()) - before);
    rows[file] = {
      bytes: size,
      'MB loaded': loaded,
      ...(ngrams && { ngrams, 'bytes each': Number((size / ngrams).toFixed(2)) }),
    };
  }
  console.table(rows);
}

void main();
