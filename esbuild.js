// Bundles everything into dist/. Names narrow the build: `node esbuild.js cli fit-ranker.tool`.
const { readdirSync, rmSync } = require('node:fs');
const { basename, join } = require('node:path');
const { parseArgs } = require('node:util');
const esbuild = require('esbuild');

const { values, positionals } = parseArgs({ allowPositionals: true, options: { watch: { type: 'boolean' } } });

// What an earlier build left would be packaged, and credited in the notices.
if (positionals.length === 0) rmSync('dist', { recursive: true, force: true });

const isWanted = ({ out }) => positionals.length === 0 || positionals.some((name) => `${out}.`.startsWith(`${name}.`));

const entriesLike = (pattern) =>
  readdirSync('src', { recursive: true })
    .filter((file) => pattern.test(file))
    .map((file) => ({ in: join('src', file), out: basename(file, '.ts') }));

/** Large libraries that several workers use. Each ships once, and is not even parsed until a file needs it. */
const SHARED = ['iconv-lite', 'jschardet', 'unpdf'];

const libraries = {
  entryPoints: SHARED.map((name) => ({ in: name, out: `lib/${name}` })),
  platform: 'node',
  target: 'node20',
};

const requireLibraries = {
  name: 'require-libraries',
  setup: (build) =>
    build.onResolve({ filter: new RegExp(`^(${SHARED.join('|')})$`) }, ({ path }) => ({
      path: `./lib/${path}.js`,
      external: true,
    })),
};

const node = {
  entryPoints: [
    { in: 'src/editor/start.ts', out: 'extension.start' },
    { in: 'src/editor/models/trainer.ts', out: 'extension.trainer' },
    { in: 'src/editor/explorer/analyzer.ts', out: 'extension.analyzer' },
    { in: 'src/editor/large/installer.ts', out: 'extension.installer' },
    { in: 'src/cli/main.ts', out: 'cli' },
    { in: 'src/index.ts', out: 'index' },
    ...entriesLike(/\.(worker|tool)\.ts$/),
  ],
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  plugins: [requireLibraries],
};

/** The library once more, as a module: Node cannot always find a minified CommonJS file's exports by name. */
const esModule = {
  ...node,
  entryPoints: [{ in: 'src/index.ts', out: 'index' }],
  format: 'esm',
  outExtension: { '.js': '.mjs' },
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url), __dirname = import.meta.dirname;",
  },
};

/** What the extension's entry imports lazily is in files of its own, so that activation does not even parse it. */
const requireLazyParts = {
  name: 'require-lazy-parts',
  setup: (build) =>
    build.onResolve({ filter: /^\./ }, ({ path, kind }) =>
      kind === 'dynamic-import' ? { path: `./extension.${basename(path)}.js`, external: true } : undefined,
    ),
};

const extension = {
  ...node,
  entryPoints: [{ in: 'src/editor/extension.ts', out: 'extension' }],
  supported: { 'dynamic-import': false },
  plugins: [requireLazyParts],
};

/** A browser cannot list models/, so it gets the language packs as they are now. */
const embedPacks = {
  name: 'embed-packs',
  setup: (build) =>
    build.onLoad({ filter: /pack-files\.ts$/ }, ({ path }) => {
      const packs = require('tsx/cjs/api').require(path, __filename).readPacks();
      return { contents: `export const readPacks = () => ${JSON.stringify(packs)};` };
    }),
};

const web = {
  entryPoints: [{ in: 'src/editor/web/extension.ts', out: 'web/extension' }],
  platform: 'browser',
  format: 'cjs',
  target: 'es2022',
  external: ['vscode'],
  plugins: [embedPacks],
};

/** A worker runs a plain script, whose top-level names would replace globals such as `clearTimeout`. */
const webWorker = { ...web, entryPoints: [{ in: 'src/engine/worker/web.ts', out: 'web/engine' }], format: 'iife' };

/** The Model Explorer's script and style sheet, which go inside its page. */
const page = {
  entryPoints: ['main.ts', 'style.css'].map((file) => ({ in: `src/explorer/page/${file}`, out: 'explorer' })),
  target: 'es2022',
  minify: true,
  sourcemap: 'external',
};

async function bundle({ entryPoints, ...platform }) {
  const options = {
    entryPoints: entryPoints.filter(isWanted),
    outdir: 'dist',
    bundle: true,
    sourcemap: true,
    // Less to parse at each start. Names are kept for stack traces and profiles.
    minifyWhitespace: true,
    minifySyntax: true,
    logLevel: 'warning',
    ...platform,
  };
  if (values.watch) await (await esbuild.context(options)).watch();
  else await esbuild.build(options).catch(() => (process.exitCode = 1));
}

/** Compiles the AssemblyScript in `x.wasm.ts` to dist/x.wasm. The kernels own no memory and need no runtime. */
async function compileKernels(entry) {
  const asc = await import('assemblyscript/asc');
  const flags = '-O3 --enable simd --runtime stub --importMemory --noAssert --disableWarning 112'.split(' ');
  const { error } = await asc.main([entry.in, '-o', join('dist', entry.out), ...flags], { stderr: process.stderr });
  if (error) process.exitCode = 1;
}

/** Writes the declarations of what the package exports to dist/types/. */
function declareTypes() {
  const typescript = require('typescript');
  const { options } = typescript.convertCompilerOptionsFromJson(require('./tsconfig.json').compilerOptions, __dirname);
  const only = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  typescript.createProgram(['src/index.ts'], { ...options, ...only, rootDir: '.', outDir: 'dist/types' }).emit();
}

entriesLike(/\.wasm\.ts$/)
  .filter(isWanted)
  .forEach(compileKernels);
[libraries, node, esModule, extension, web, webWorker, page].forEach(bundle);
if (isWanted({ out: 'grammars' })) require('tsx/cjs/api').require('./src/tools/grammars.ts', __filename).copyGrammars();
if (isWanted({ out: 'types' })) declareTypes();
