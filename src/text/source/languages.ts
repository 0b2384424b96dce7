/** A programming language's source text, by the editor's id for the language. Only its comments are prose. */
export type SourceSyntax = `source:${string}`;

export interface SourceLanguage {
  /** The editor's id for it. */
  readonly id: string;
  readonly extensions: readonly string[];
  /** The names in tm-grammars of its grammar and of those that it builds on. With none, all of it is code. */
  readonly grammars: readonly string[];
}

const WEB = 'html-derivative html javascript typescript tsx css scss less';

/** Each language's extensions and, unless one is named as the language is, its grammars. */
const WITH_GRAMMAR: Record<string, [extensions: string, grammars?: string]> = {
  astro: ['astro', `astro ${WEB}`],
  awk: ['awk'],
  bat: ['bat cmd'],
  bicep: ['bicep'],
  c: ['c'],
  clojure: ['clj cljs cljc'],
  cmake: ['cmake'],
  cobol: ['cbl cob'],
  coffeescript: ['coffee', 'coffee'],
  commonlisp: ['lisp', 'common-lisp'],
  cpp: ['cpp cc cxx h hpp hh hxx ino', 'cpp cpp-macro'],
  crystal: ['cr'],
  csharp: ['cs csx'],
  css: ['css'],
  'cuda-cpp': ['cu cuh', 'cpp cpp-macro'],
  d: [''],
  dart: ['dart'],
  dockercompose: ['', 'yaml'],
  dockerfile: ['dockerfile', 'docker'],
  elm: ['elm'],
  erlang: ['erl hrl'],
  fish: ['fish'],
  fortran: ['f90 f95', 'fortran-free-form'],
  FortranFreeForm: ['', 'fortran-free-form'],
  fsharp: ['fs fsi fsx'],
  gdscript: ['gd'],
  'github-actions-workflow': ['', 'yaml'],
  gleam: ['gleam'],
  go: ['go'],
  graphql: ['graphql gql'],
  groovy: ['groovy gradle'],
  handlebars: ['hbs', 'handlebars html javascript css'],
  haskell: ['hs'],
  haxe: ['hx'],
  hlsl: ['hlsl'],
  html: ['html htm', 'html javascript css'],
  ini: ['ini'],
  java: ['java'],
  javascript: ['js mjs cjs'],
  javascriptreact: ['jsx', 'jsx'],
  jsonc: ['jsonc'],
  julia: ['jl'],
  kotlin: ['kt kts'],
  less: ['less'],
  lua: ['lua'],
  makefile: ['mk', 'make'],
  nix: ['nix'],
  'objective-c': [''],
  'objective-cpp': [''],
  ocaml: ['ml mli'],
  odin: ['odin'],
  pascal: ['pas'],
  perl: ['pl pm'],
  php: ['php', 'php html javascript css'],
  powershell: ['ps1 psm1'],
  prisma: ['prisma'],
  prolog: [''],
  properties: ['properties', 'ini'],
  proto: ['proto'],
  proto3: ['', 'proto'],
  python: ['py pyi'],
  r: ['r'],
  raku: ['raku'],
  ruby: ['rb rake gemspec'],
  rust: ['rs'],
  scala: ['scala'],
  scheme: ['scm'],
  scss: ['scss', 'scss css'],
  shaderlab: ['shader', 'shaderlab hlsl'],
  shellscript: ['sh bash zsh'],
  solidity: ['sol'],
  sql: ['sql'],
  svelte: ['svelte', `svelte ${WEB}`],
  swift: ['swift'],
  systemverilog: ['sv', 'system-verilog'],
  toml: ['toml'],
  typescript: ['ts mts cts'],
  typescriptreact: ['tsx', 'tsx'],
  vb: ['vb vbs'],
  verilog: [''],
  vhdl: ['vhd vhdl'],
  viml: ['vim'],
  vue: ['vue', `vue ${WEB}`],
  wgsl: ['wgsl'],
  xml: ['xml'],
  xsl: ['xsl', 'xsl xml'],
  yaml: ['yaml yml'],
  zig: ['zig'],
};

/** They have no comments, or their grammars are rare or may not be passed on under a permissive licence. */
const WITHOUT_GRAMMAR: Record<string, string> = {
  ...{ abap: 'abap', ada: 'adb ads', apex: '', applescript: 'applescript', asm: 'asm', blade: '', diff: '' },
  ...{ dotenv: '', elixir: 'ex exs', erb: 'erb', glsl: 'glsl', hack: '', hcl: 'hcl', jade: 'pug', jinja: '' },
  ...{
    json: 'json',
    jsonl: 'jsonl',
    lean4: 'lean',
    lisp: 'el',
    luau: 'luau',
    matlab: '',
    nginx: '',
    nim: 'nim',
    purescript: 'purs',
  },
  ...{ racket: 'rkt', razor: 'cshtml razor', sass: 'sass', snippets: '', tcl: 'tcl', terraform: 'tf tfvars', v: '' },
};

const namesIn = (list: string): string[] => list.split(' ').filter(Boolean);

export const SOURCE_LANGUAGES: readonly SourceLanguage[] = [
  ...Object.entries(WITH_GRAMMAR).map(([id, [extensions, grammars = id]]) => ({
    id,
    extensions: namesIn(extensions),
    grammars: namesIn(grammars),
  })),
  ...Object.entries(WITHOUT_GRAMMAR).map(([id, extensions]) => ({ id, extensions: namesIn(extensions), grammars: [] })),
];

const byId = new Map(SOURCE_LANGUAGES.map((language) => [language.id, language]));
const byExtension = new Map(SOURCE_LANGUAGES.flatMap((language) => language.extensions.map((one) => [one, language])));

export const sourceLanguageOf = (id: string): SourceLanguage | undefined => byId.get(id);

export const sourceLanguageOfPath = (path: string): SourceLanguage | undefined =>
  byExtension.get(/[^/\\]\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? '');

/** The ids of the languages whose comments can be read. */
export const COMMENTED_LANGUAGES: readonly string[] = Object.keys(WITH_GRAMMAR);

export const isSourceSyntax = (syntax: string): syntax is SourceSyntax => syntax.startsWith('source:');
export const languageIdOf = (syntax: SourceSyntax): string => syntax.slice('source:'.length);
