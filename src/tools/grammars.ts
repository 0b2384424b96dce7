// Copies the grammars that Foreword uses, and the tokenizer's regular expressions, to where the engine reads them.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { installedPath } from '../install';
import { GRAMMARS_FOLDER } from '../text/source/grammars';
import { SOURCE_LANGUAGES } from '../text/source/languages';

const PERMISSIVE = /^SPDX: +(?:MIT|Apache-2\.0|BSD-3-Clause|ISC)$/m;

/** tm-grammars records no licence for these two. This one is in the README of each. */
const TEXTMATE_BUNDLES = `Files:   toml.json, yaml.json
License: https://github.com/textmate/toml.tmbundle, https://github.com/textmate/yaml.tmbundle

Permission to copy, use, modify, sell and distribute this software is granted. This software is provided "as is" without
express or implied warranty, and with no claim as to its suitability for any purpose.
`;

const inPackage = (...parts: string[]) => installedPath('node_modules', ...parts);
const filesOf = (notice: string): string[] => /^Files: +(.*)/.exec(notice)?.[1].split(', ') ?? [];

export function copyGrammars(): void {
  const files = new Set(SOURCE_LANGUAGES.flatMap(({ grammars }) => grammars.map((name) => `${name}.json`)));
  const all = readFileSync(inPackage('tm-grammars', 'NOTICE'), 'utf8').split(/^=+\n(?=Files:)/m);
  const notices = [...all.filter((notice) => PERMISSIVE.test(notice)), TEXTMATE_BUNDLES];
  const used = new Set<string>();
  mkdirSync(installedPath(GRAMMARS_FOLDER), { recursive: true });
  for (const file of files) {
    const notice = notices.find((one) => filesOf(one).includes(file));
    if (!notice) throw new Error(`The grammar ${file} has no permissive licence.`);
    used.add(notice);
    const grammar: unknown = JSON.parse(readFileSync(inPackage('tm-grammars', 'grammars', file), 'utf8'));
    writeFileSync(installedPath(GRAMMARS_FOLDER, file), JSON.stringify(grammar));
  }
  copyFileSync(inPackage('vscode-oniguruma', 'release', 'onig.wasm'), installedPath(GRAMMARS_FOLDER, 'onig.wasm'));
  const preface = 'These TextMate grammars were collected by tm-grammars. Each is under its own licence.\n';
  writeFileSync(installedPath(GRAMMARS_FOLDER, 'NOTICES.txt'), [preface, ...used].join(`\n${'='.repeat(80)}\n`));
}
