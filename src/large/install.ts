import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { lock } from 'proper-lockfile';
import { fileError } from '../disk/file-error';
import { type Controls, type Meter, phases } from '../work/progress';
import { CATALOGUE, downloadBytesOf, FILE_NAMES, type Part, PARTS, type PublishedModel } from './catalogue';
import { convertWeights } from './convert';
import { download, hubAddress } from './download';
import { checkMemory } from './memory';
import { encodeLargeModel } from './model-file';
import { MODEL_FILE } from './store';

export { hubAddress };

export interface InstallRequest {
  readonly store: string;
  readonly model: PublishedModel;
  /** A folder that has the publisher's files. Without it, they are downloaded. */
  readonly folder?: string;
}

const WORK = { downloading: 20, checking: 1, converting: 2 };
const naming = (path: string) => (error: unknown) => Promise.reject(fileError(path, error));

/** Keeps other windows and commands out of the store. The lock of a process that was killed lapses in ten seconds. */
async function exclusively(store: string, work: () => Promise<void>): Promise<void> {
  await mkdir(store, { recursive: true }).catch(naming(store));
  // A machine that slept may have lost its lock. The checksums then catch what two writers did to a download.
  const release = await lock(store, { onCompromised: () => {} }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw fileError(store, error);
    throw new Error('another window or command is installing the large model; wait until it has finished');
  });
  try {
    await work();
  } finally {
    await release().catch(() => {});
  }
}

async function empty(store: string, kept: readonly string[]): Promise<void> {
  const paths = (await readdir(store)).map((name) => join(store, name));
  for (const path of paths) if (!kept.includes(path)) await rm(path, { force: true }).catch(naming(path));
}

async function sha256Of(path: string, signal: AbortSignal | undefined): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash, { signal }).catch(naming(path));
  return hash.digest('hex');
}

async function convert(
  store: string,
  model: PublishedModel,
  paths: Record<Part, string>,
  meter: Meter,
  signal?: AbortSignal,
) {
  const path = join(store, MODEL_FILE);
  const draft = `${path}.draft`;
  const chunks = encodeLargeModel(
    model,
    await readFile(paths.tokenizer),
    convertWeights(paths.weights, model.shape, meter),
  );
  try {
    await pipeline(chunks, createWriteStream(draft, { flush: true }), { signal });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw fileError(path, error);
  }
}

/** Puts a model in the store in place of any other. If it fails or is cancelled, the one that was there stays. */
export async function installLargeModel(
  { store, model, folder }: InstallRequest,
  { onProgress = () => {}, signal }: Controls = {},
): Promise<void> {
  checkMemory(model);
  const begin = phases(onProgress, WORK, { downloading: folder ? 0 : 1 });
  const pathOf = (part: Part) => (folder ? join(folder, FILE_NAMES[part]) : join(store, `${model[part].sha256}.part`));
  const paths = { weights: pathOf('weights'), tokenizer: pathOf('tokenizer') };

  async function downloadParts(meter: Meter): Promise<void> {
    let done = 0;
    for (const part of PARTS) {
      const url = `${hubAddress()}/${model.repository}/resolve/${model.revision}/${FILE_NAMES[part]}`;
      const has = (bytes: number) => meter((done + bytes) / downloadBytesOf(model));
      await download(url, paths[part], model[part].bytes, { has, signal });
      done += model[part].bytes;
    }
  }

  async function check(part: Part): Promise<void> {
    if ((await sha256Of(paths[part], signal)) === model[part].sha256) return;
    if (folder) throw new Error(`${paths[part]}: its checksum is not that of ${model.name}'s ${FILE_NAMES[part]}`);
    await Promise.all(PARTS.map((one) => rm(paths[one])));
    throw new Error(`the download of ${FILE_NAMES[part]} has the wrong checksum, and was deleted; install again`);
  }

  await exclusively(store, async () => {
    if (!folder) await downloadParts(begin('downloading'));
    begin('checking');
    for (const part of PARTS) await check(part);
    await convert(store, model, paths, begin('converting'), signal);
    await empty(store, [join(store, MODEL_FILE), ...(folder ? Object.values(paths) : [])]);
  }).catch((error: unknown) => {
    signal?.throwIfAborted();
    throw error;
  });
}

/** Deletes the model and any part of a download. */
export const removeLargeModel = (store: string): Promise<void> => exclusively(store, () => empty(store, []));

/** Which model a folder holds, by the size of its weights. Installing checks every byte. */
export async function modelIn(folder: string): Promise<PublishedModel> {
  const path = join(folder, FILE_NAMES.weights);
  const { size } = await stat(path).catch(naming(path));
  const model = CATALOGUE.find(({ weights }) => weights.bytes === size);
  if (model) return model;
  throw new Error(`${path}: these are not the whole weights of ${CATALOGUE.map(({ name }) => name).join(' or ')}`);
}
