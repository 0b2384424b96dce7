import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { startCodeServer, whyNoCodeServer } from './code-server';
import type { Tally } from './mocha';
import { Profile, ROOT } from './profile';

const VERSIONS = 'https://update.code.visualstudio.com/api/releases/stable';
const LONGEST_RUN_MS = 20 * 60_000;

export async function whyNoEditor(): Promise<string | undefined> {
  if (!whyNoCodeServer()) return undefined;
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  if (!hasDisplay) return `there is no display for VS Code, and ${whyNoCodeServer()}`;
  // The downloader itself would keep trying for minutes.
  const reply = await fetch(VERSIONS, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  return reply?.ok ? undefined : `VS Code cannot be downloaded, and ${whyNoCodeServer()}`;
}

async function inCodeServer(profile: Profile, extensionTestsPath: string): Promise<void> {
  const server = await startCodeServer(profile);
  try {
    const page = await server.newPage();
    await page.exposeFunction('codeAutomationLog', (_level: string, [line]: unknown[]) => {
      if (typeof line === 'string' && line.startsWith('> ')) console.log(line.slice(2));
    });
    await new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('The extension host did not finish.')), LONGEST_RUN_MS).unref();
      page
        .exposeFunction('codeAutomationExit', resolve)
        .then(() => server.load(page, { extensionDevelopmentPath: ROOT, extensionTestsPath }))
        .catch(reject);
    });
  } finally {
    await server.stop();
  }
}

/** Runs mocha files inside a real extension host: code-server's if there is one, otherwise desktop VS Code's. */
export async function runInHost(files: readonly string[], profile = new Profile()): Promise<Tally> {
  // Code is given the extension's own API only if it lies inside the extension's folder.
  const outdir = join(ROOT, '.vscode-test', basename(profile.home));
  const extensionTestsPath = join(outdir, 'in-host.js');
  try {
    await build({
      entryPoints: [join(__dirname, 'in-host.ts'), ...files],
      entryNames: '[name]',
      outdir,
      bundle: true,
      platform: 'node',
      external: ['vscode', 'mocha'],
    });
    if (whyNoCodeServer()) {
      const launchArgs = [profile.folder, ...profile.arguments];
      await runTests({ extensionDevelopmentPath: ROOT, extensionTestsPath, launchArgs });
    } else await inCodeServer(profile, extensionTestsPath);
    return JSON.parse(readFileSync(join(outdir, 'tally.json'), 'utf8'));
  } finally {
    rmSync(outdir, { recursive: true, force: true });
    profile.remove();
  }
}
