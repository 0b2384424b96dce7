// Real source files, and where the editor's own grammars see their comments.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import * as oniguruma from 'vscode-oniguruma';
import * as textmate from 'vscode-textmate';
import { installedPath } from '../../../src/install';
import { hash } from 'node:crypto';
import { sourceLanguageOf } from '../../../src/text/source/languages';

export const LANGUAGES =
  `javascript typescript typescriptreact python go rust java c cpp csharp ruby php shellscript sql
  yaml toml css html`.split(/\s+/);

/** Files of a language under some folders, in a fixed random order, until they hold so many characters. */
export function filesOf(language, folders, characters) {
  const extensions = sourceLanguageOf(language).extensions.map((name) => `.${name}`);
  const files = [];
  const paths = folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => [hash('md5', name), join(folder, name)]),
    )
    .filter(([, path]) => extensions.includes(extname(path)) && !/\.min\.|-lock\./.test(path))
    .sort();
  for (const [, path] of paths) {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (characters <= 0 || !stat?.isFile() || stat.size > 40_000) continue;
    files.push({ path, language, text: readFileSync(path, 'utf8') });
    characters -= stat.size;
  }
  return files;
}

function editorGrammars() {
  const folder = join(process.env.CODE_SERVER_PREFIX ?? '', 'share/code-server/lib/vscode/extensions');
  if (!existsSync(folder)) throw new Error('CODE_SERVER_PREFIX names no installation of code-server');
  const own = readdirSync(folder).flatMap((name) => {
    const manifest = join(folder, name, 'package.json');
    const grammars = existsSync(manifest)
      ? (JSON.parse(readFileSync(manifest, 'utf8')).contributes?.grammars ?? [])
      : [];
    return grammars.map((grammar) => ({ ...grammar, path: join(folder, name, grammar.path) }));
  });
  // The editor has no grammar of TOML.
  return [...own, { language: 'toml', scopeName: 'source.toml', path: installedPath('dist/grammars/toml.json') }];
}

let grammars, registry;

/** For each character of a file, 1 if it is in a comment or a docstring. */
export async function commentMask({ language, text }) {
  grammars ??= editorGrammars();
  registry ??= new textmate.Registry({
    onigLib: oniguruma.loadWASM(readFileSync(installedPath('dist/grammars/onig.wasm'))).then(() => oniguruma),
    async loadGrammar(scope) {
      const path = grammars.find(({ scopeName }) => scopeName === scope)?.path;
      return path && textmate.parseRawGrammar(readFileSync(path, 'utf8'), path);
    },
  });
  const grammar = await registry.loadGrammar(grammars.findLast((one) => one.language === language).scopeName);
  const mask = new Uint8Array(text.length);
  let [start, stack] = [0, null];
  for (const line of text.split('\n')) {
    const { tokens, ruleStack } = grammar.tokenizeLine(line.replace(/\r$/, ''), stack);
    for (const { startIndex, endIndex, scopes } of tokens) {
      const outer = scopes.find((scope) => /^(comment|string)\b/.test(scope)) ?? '';
      if (/^comment|docstring/.test(outer)) mask.fill(1, start + startIndex, start + Math.min(endIndex, line.length));
    }
    [start, stack] = [start + line.length + 1, ruleStack];
  }
  return mask;
}
