import { readFile } from 'node:fs/promises';
import { peek } from '../disk/peek';
import { writeWhole } from '../disk/write';
import { installedPath } from '../install';
import { fileError } from '../disk/file-error';
import { pageOf, SIGNATURE, type Assets } from './html';
import type { Report } from './protocol';

export async function installedAssets(): Promise<Assets> {
  const read = (name: string) => readFile(installedPath('dist', name), 'utf8');
  return { script: await read('explorer.js'), style: await read('explorer.css') };
}

/** Throws if a page would take the place of anything but another, as `--html *.txt` would. */
export async function checkPagePath(path: string): Promise<void> {
  try {
    const { start, size } = await peek(path, SIGNATURE.length);
    if (size > 0 && new TextDecoder().decode(start) !== SIGNATURE) {
      throw new Error('it is not a page that Foreword wrote, so it will not be overwritten');
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw fileError(path, error);
  }
}

export async function writePage(path: string, report: Report): Promise<void> {
  await writeWhole(path, [Buffer.from(await pageOf(await installedAssets(), report))]);
}
