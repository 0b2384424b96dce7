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

/** Compiles the AssemblyScript in `x.wasm.ts` to dist/x.wasm. The kernels own no memory and need no runtime. */
async function compileKernels(file) {
  const asc = await import('assemblyscript/asc');
  const flags = '-O3 --enable simd --runtime stub --importMemory --noAssert'.split(' ');
  const { error } = await asc.main([file, '-o', join('dist', basename(file, '.ts')), ...flags], {
    stderr: process.stderr,
  });
  if (error) process.exit(1);
}

sources
  .filter(
    (file) => file.endsWith('.wasm.ts') && (positionals.length === 0 || positionals.includes(basename(file, '.ts'))),
  )
  .forEach(compileKernels);

if (values.watch) esbuild.context(options).then((context) => context.watch());
else esbuild.build(options).catch(() => process.exit(1));
