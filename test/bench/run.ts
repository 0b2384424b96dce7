// Prints every figure that the docs state. A name narrows it, and what follows the name goes to that benchmark:
// `npm run bench -- quality history`.
import { execFile, spawnSync } from 'node:child_process';
import { availableParallelism, cpus, totalmem } from 'node:os';
import { delimiter, join } from 'node:path';

/** A benchmark of files that are no part of the project runs only if the variable names some. */
const on = (variable: string, ...benchmark: string[]) =>
  process.env[variable] ? [[...benchmark, ...process.env[variable].split(delimiter)]] : [];
const each = (name: string, tables: string) => tables.split(' ').map((table) => [name, table]);

/** These take times, so each has the machine to itself. */
const TIMED = [
  ['quality', 'peers'],
  ['long-lines'],
  ['comments', 'key'],
  ['commands'],
  ['formats'],
  ['explorer'],
  ['editor'],
  ['large', 'token', 'screen'],
  ['training'],
];

/** These give the same figures however busy the machine is. */
const UNTIMED = [
  ...each('large', 'en everyday'),
  ...each('quality', 'new everyday languages history quiet eager plain'),
  ['calibration'],
  ['no-model'],
  ['revising'],
  ...on('SOURCE_FOLDERS', 'comments', 'typing'),
  ...on('COMMIT_REPOSITORIES', 'comments', 'commits'),
  ...on('MISSPELLING_LISTS', 'spelling'),
  ['calibration', 'en', '--large'],
  ...on('SOURCE_FOLDERS', 'comments', 'places'),
];

const argumentsOf = ([name, ...rest]: string[]) => [
  '--expose-gc',
  '--import',
  'tsx',
  join(__dirname, `${name}.ts`),
  ...rest,
];
const headingOf = (benchmark: string[]) => `\n# ${benchmark.slice(0, 3).join(' ')}`;

function runAlone(benchmark: string[]): void {
  console.log(headingOf(benchmark));
  if (spawnSync(process.execPath, argumentsOf(benchmark), { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}

async function runInTurn(waiting: string[][]): Promise<void> {
  for (let benchmark; (benchmark = waiting.shift());) {
    const output = await new Promise((resolve) =>
      execFile(process.execPath, argumentsOf(benchmark), (error, stdout, stderr) => {
        if (error) process.exitCode = 1;
        resolve(stdout + stderr);
      }),
    );
    console.log(`${headingOf(benchmark)}\n${output}`);
  }
}

async function main(named: string[]): Promise<void> {
  console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
  if (named.length > 0) return runAlone(named);
  TIMED.forEach(runAlone);
  const waiting = [...UNTIMED];
  await Promise.all(Array.from({ length: availableParallelism() }, () => runInTurn(waiting)));
}

void main(process.argv.slice(2));
