import { spawnSync } from 'node:child_process';
import { installedPath } from '../../src/install';

export const CLI = installedPath('dist', 'cli.js');

/** Runs the built command to its end. */
export const foreword = (args: string[], options = {}) =>
  spawnSync(process.execPath, [CLI, ...args], { input: '', encoding: 'utf8', ...options });
