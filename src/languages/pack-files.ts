// A browser has no folder to list, so esbuild.js replaces this module there with what it returns at build time.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { installedPath } from '../install';

const PARTS = ['language', 'filter', 'private'];
/** Made from the corpus, so a new pack starts without it. */
const CASING = 'casing.json';

/** The JSON files of each folder in models/ that is a language pack. */
export const readPacks = (): Record<string, unknown>[] =>
  readdirSync(installedPath('models'))
    .filter((id) => existsSync(installedPath('models', id, 'language.json')))
    .sort()
    .map((id) => ({
      id,
      hasNetwork: existsSync(installedPath('models', id, 'network.fwn')),
      casing: existsSync(installedPath('models', id, CASING))
        ? readPart(installedPath('models', id, CASING))
        : undefined,
      ...Object.fromEntries(PARTS.map((part) => [part, readPart(installedPath('models', id, `${part}.json`))])),
    }));

function readPart(path: string): unknown {
  try {
    return JSON.parse(readFileSync(path, 'utf8'));
  } catch (cause) {
    throw new Error(`${path}: ${(cause as Error).message}`, { cause });
  }
}
