// Makes foreword.vsix. It is packed from a copy, since vsce would obey the manifest's `files`, which is the CLI's list.
import { createVSIX } from '@vscode/vsce';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import picomatch from 'picomatch';
import manifest from '../../package.json';
import { installedPath } from '../install';

const SHIPPED = [
  ...manifest.files.filter((pattern) => pattern !== manifest.bin.foreword),
  ...['dist/extension*.js', 'dist/web/*.js', 'docs/walkthrough/*', manifest.icon, 'README.md', 'LICENSE'],
];
const FOR_NPM = ['bin', 'files', 'scripts', 'prettier', 'devDependencies'];

async function pack(stage: string): Promise<void> {
  const root = installedPath();
  const inside = (folder: string) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const isShipped = picomatch(SHIPPED, { windows: process.platform === 'win32' });
  for (const file of [...readdirSync(root), ...['dist', 'models', 'docs'].flatMap(inside)]) {
    if (isShipped(file)) cpSync(join(root, file), join(stage, file), { recursive: true });
  }
  const fields = Object.entries(manifest).filter(([field]) => !FOR_NPM.includes(field));
  writeFileSync(join(stage, 'package.json'), JSON.stringify(Object.fromEntries(fields), null, 2));
  writeFileSync(join(stage, '.vscodeignore'), '.vscodeignore');
  await createVSIX({
    cwd: stage,
    packagePath: join(root, 'foreword.vsix'),
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
}

const stage = mkdtempSync(join(tmpdir(), 'foreword-'));
void pack(stage).finally(() => rmSync(stage, { recursive: true }));
