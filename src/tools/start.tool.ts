// Installs foreword.vsix and opens a sample to type in. Without VS Code's command, shows predictions here instead.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { installedPath } from '../install';

const PHRASES = ['Thank you very m', 'Please let me know as soon as ', 'Zorvath smiled. Zorvath left. Then Zor'];

// On Windows the command is a batch file, which only a shell can run. Relative paths spare it any quoting.
const run = (command: string, stdio: 'ignore' | 'inherit' = 'inherit'): boolean =>
  spawnSync(command, { shell: true, stdio, cwd: installedPath() }).status === 0;

function showPredictions(): void {
  for (const phrase of PHRASES) {
    console.log(`\n$ foreword predict "${phrase}"`);
    execFileSync(process.execPath, [installedPath('dist', 'cli.js'), 'predict', phrase], { stdio: 'inherit' });
  }
  console.log(`\nThere is no "code" command here. The extension is ${installedPath('foreword.vsix')}`);
  console.log('In VS Code, install it with "Extensions: Install from VSIX...".');
}

const code = ['code', 'code-insiders', 'codium'].find((command) => run(`${command} --version`, 'ignore'));
if (code) {
  copyFileSync(installedPath('docs', 'walkthrough', 'sample.md'), installedPath('dist', 'sample.md'));
  const opened = run(`${code} --install-extension foreword.vsix --force`) && run(`${code} --goto dist/sample.md:999`);
  process.exitCode = opened ? 0 : 1;
} else showPredictions();
