// Runs the typist in ../shared over Foreword and over whichever peers are installed.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../../src/install';
import { CLI } from '../cli/foreword';

export const shared = (...parts) => realpathSync(installedPath('..', 'shared', ...parts));

export const setsIn = (folder) =>
  readdirSync(shared('texts', folder))
    .filter((name) => name.endsWith('.gz'))
    .map((name) => shared('texts', folder, name));

export const foreword = (...flags) => [process.execPath, CLI, 'serve', ...flags];

/** A row of figures for each set, and their `mean`. */
export function type(sets, command, ...options) {
  const typist = [shared('typist', 'typist.mjs'), '--json', ...options, ...sets, '--', ...command];
  return JSON.parse(execFileSync(process.execPath, typist, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }));
}

export function installedPeers() {
  const peer = (name) => [shared('typist', 'peer.py'), name];
  return {
    ...(existsSync(join(process.env.ONBOARD_ROOT ?? '/', 'usr/share/onboard')) && { Onboard: peer('onboard') }),
    ...(existsSync('/usr/share/presage') && { Presage: peer('presage') }),
  };
}
