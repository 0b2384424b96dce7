// Whole-process time of `foreword predict`, and the memory that the English files add.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { installedBundle } from '../../src/disk/bundle';
import { installedPath } from '../../src/install';
import { CLI } from './typist';

const RUNS = 7;

function medianSeconds(...args) {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, [CLI, ...args]);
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
  console.table({
    '--help': { seconds: medianSeconds('--help') },
    predict: { seconds: medianSeconds('predict', phrase) },
    'predict --no-adapt': { seconds: medianSeconds('predict', '--no-adapt', phrase) },
    'predict, after 100 KB': { seconds: medianSeconds('predict', 'We thank you for it.\n\n'.repeat(4500) + phrase) },
  });
  const rows = {};
  const held = [];
  for (const [kind, file] of Object.entries({ model: 'en.fwm', network: 'en.fwn' })) {
    const before = await heldMegabytes();
    held.push(await installedBundle[kind]('en'));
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
