// Bundles everything into dist/. Names narrow the build: `node esbuild.js cli fit-ranker.tool`.
const { existsSync, readdirSync } = require('node:fs');
const { basename, join } = require('node:path');
const { parseArgs } = require('node:util');
const esbuild = require('esbuild');

const { values, positionals } = parseArgs({ allowPositionals: true, options: { watch: { type: 'boolean' } } });

const sources = readdirSync('src', { recursive: true }).map((file) => join('src', file));

const entryPoints = [
  { in: 'src/editor/extension.ts', out: 'extension' },
  { in: 'src/cli/main.ts', out: 'cli' },
  ...sources
    .filter((file) => /\.(worker|tool)\.ts$/.test(file))
    .map((file) => ({ in: file, out: basename(file, '.ts') })),
].filter(({ in: file, out }) => existsSync(file) && (positionals.length === 0 || positionals.includes(out)));

const options = {
  entryPoints,
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  sourcemap: true,
  logLevel: 'warning',
};

if (values.watch) esbuild.context(options).then((context) => context.watch());
else esbuild.build(options).catch(() => process.exit(1));
