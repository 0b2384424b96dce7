// Prints every figure that the docs state. Names narrow it, and what follows one goes to that benchmark:
// `npm run bench -- quality history`.
import { spawnSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { installedPath } from '../../src/install';

const script = (name) => ['--expose-gc', '--import', 'tsx', join(__dirname, `${name}.ts`)];
const SCRIPTS = [
  'quality',
  'calibration',
  'no-model',
  'spelling',
  'revising',
  'long-lines',
  'comments',
  'commands',
  'training',
  'formats',
  'editor',
  'explorer',
  'large',
];
const BENCHMARKS = {
  ...Object.fromEntries(SCRIPTS.map((name) => [name, script(name)])),
  ablation: [installedPath('dist', 'fit-ranker.tool.js'), '--ablate', '--scenes', '2', '--epochs', '3'],
};

const [only, ...rest] = process.argv.slice(2);
if (only && !BENCHMARKS[only]) throw new Error(`The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`);
console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
for (const name of only ? [only] : Object.keys(BENCHMARKS)) {
  console.log(`\n# ${name}`);
  const { status } = spawnSync(process.execPath, [...BENCHMARKS[name], ...rest], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
