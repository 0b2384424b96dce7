import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import * as analyzer from '../../src/analyze/analyze';
import { createEngine } from '../../src/engine/node';
import { Host, type HostServices } from '../../src/explorer/host';
import { pageOf } from '../../src/explorer/html';
import { installedAssets } from '../../src/explorer/page-file';
import { chromiumPath, launchChromium } from '../chromium';
import { fileOf } from '../folders';

/** Undefined if there is no Chromium on the PATH. */
export const launch = async () => (chromiumPath ? launchChromium() : undefined);

export const engine = createEngine({ lazy: true });

/** Opens a page from a file. Its faults are its errors, its breaches of policy and whatever else it asks for. */
export async function openPage(browser: Browser, path: string, prepare: (page: Page) => unknown = () => {}) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 760 }, offline: true });
  const url = pathToFileURL(path).href;
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  page.on('request', (request) => request.url() !== url && faults.push(request.url()));
  await prepare(page);
  await page.goto(url);
  return { page, faults };
}

/** The explorer with its real host, engine and workers. Only the editor is stood in for. */
export async function openExplorer(browser: Browser, given: Partial<HostServices> = {}) {
  let host: Host;
  const opened = await openPage(
    browser,
    fileOf(await pageOf(await installedAssets()), 'explorer.html'),
    async (page) => {
      host = new Host({
        choices: async () => ({ models: [], corpora: [], analyzes: true }),
        engine: () => engine,
        modelFile: async (location) => ({ location }),
        pick: async () => [],
        modelFiles: async () => [],
        openDocument: () => undefined,
        analyzer: async () => analyzer,
        post: (message) => void page.evaluate(`postMessage(${JSON.stringify(message)}, '*')`).catch(() => {}),
        ...given,
      });
      page.on('close', () => host.dispose());
      await page.exposeFunction('tellHost', (call) => host.answer(call));
      // A file's session storage does not always outlast a reload, but its window's name does.
      await page.addInitScript(`acquireVsCodeApi = () => ({
        postMessage: tellHost,
        getState: () => JSON.parse(window.name || '{}'),
        setState: (state) => (window.name = JSON.stringify(state)),
      })`);
    },
  );
  return { ...opened, host };
}
