// Builds after `npm install`. It is JavaScript, since it may run before anything is installed.
const { execSync } = require('node:child_process');
const { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } = require('node:fs');
const { join } = require('node:path');

const npm = (command, stdio = 'inherit') => execSync(`npm ${command}`, { stdio, encoding: 'utf8' });

/**
 * To install from a git URL, npm runs `npm install` in a temporary clone, and passes `--global` on to it. That installs
 * no build tools, and puts a link to the clone where the package is about to be unpacked.
 */
function mendGlobalGitInstall() {
  npm('ci --global=false --prefix=. --ignore-scripts');
  const target = join(npm('root --global', 'pipe').trim(), 'foreword');
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink() && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

const isGlobalGitInstall = process.env.npm_config_global === 'true' && /git-clone[^\\/]*$/.test(process.cwd());
if (isGlobalGitInstall && !existsSync('node_modules/esbuild')) mendGlobalGitInstall();
npm('run build');
