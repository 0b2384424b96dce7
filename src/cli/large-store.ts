import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { MODEL_FILE } from '../large/store';

/** Where the command line keeps its large model. The editor has a store of its own. */
export const userStore = (): string => join(envPaths('foreword', { suffix: '' }).data, 'large');

export const largeOption = (): Option => new Option('--large', 'add the large model, and wait for its answers');

/** The model that `--large` stands for. */
export function largeModelFor({ large }: { readonly large?: boolean }): string | undefined {
  if (!large) return undefined;
  const path = join(userStore(), MODEL_FILE);
  if (!existsSync(path)) throw new Error('the large model is not installed; run "foreword large install"');
  return path;
}
