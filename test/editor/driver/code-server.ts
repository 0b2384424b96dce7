import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { chromiumPath, launchChromium } from '../../chromium';
import { eventually } from './eventually';
import { type Profile, write } from './profile';

const prefix = process.env.CODE_SERVER_PREFIX ?? '';
// Not bin/code-server: that wrapper splits arguments at spaces and takes whichever `node` is on the PATH.
const node = join(prefix, 'bin', 'node');
const entry = join(prefix, 'share', 'code-server', 'out', 'node', 'entry.js');

const OFFLINE_SERVER = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];

export function whyNoCodeServer(): string | undefined {
  if (!prefix || !existsSync(entry)) return 'CODE_SERVER_PREFIX names no installation of code-server';
  return chromiumPath ? undefined : 'there is no Chromium on the PATH';
}

export interface CodeServer {
  newPage(): Promise<Page>;
  /** Loads the workbench on the profile's folder. The payload names files, such as `openFile`. */
  load(page: Page, payload: Record<string, string>): Promise<unknown>;
  stop(): Promise<void>;
}

/** Starts VS Code as a server, and a headless browser to show it in. */
export async function startCodeServer(profile: Profile, vsix?: string): Promise<CodeServer> {
  const { home, folder } = profile;
  const command = [entry, '--config', write(join(home, 'config.yaml'), 'auth: none\n'), ...profile.arguments];
  const env = { ...process.env, EXTENSIONS_GALLERY: '{}', XDG_DATA_HOME: home, VSCODE_IPC_HOOK_CLI: undefined };
  if (vsix) execFileSync(node, [...command, '--install-extension', vsix], { env });

  const browser = await launchChromium();
  const server = spawn(node, [...command, '--bind-addr', '127.0.0.1:0', ...OFFLINE_SERVER], { env, detached: true });
  const exited = once(server, 'exit');
  // It leads a process group of its own, so this ends its extension hosts too.
  const kill = () => server.exitCode === null && process.kill(-server.pid!, 'SIGKILL');
  process.once('exit', kill);
  let log = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (chunk) => (log += chunk));
  const host = await eventually(() => {
    const address = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log)?.[1];
    if (!address) throw new Error(`code-server did not start:\n${log}`);
    return address;
  }, 90_000);

  const context = await browser.newContext({ viewport: { width: 1000, height: 600 } });
  context.setDefaultTimeout(60_000);
  return {
    newPage: () => context.newPage(),
    load(page, payload) {
      const files = Object.entries(payload).map(([name, path]) => [name, `vscode-remote://${host}${path}`]);
      const query = new URLSearchParams({ folder, payload: JSON.stringify([['skipWelcome', 'true'], ...files]) });
      return page.goto(`http://${host}/?${query}`);
    },
    async stop() {
      await browser.close();
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
