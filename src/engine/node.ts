import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { plainCauseOf } from '../disk/file-error';
import { readModelFile } from '../disk/model-file';
import { ZLIB } from '../disk/zlib';
import { installedPath } from '../install';
import type { Engine, ModelFile, Preferences } from './api';
import { LocalEngine } from './engine';
import { startLargeWorker } from './large/start-node';
import { errorOf } from './own-models';
import type { Runtime, Usage } from './runtime';

const inPlainWords = (cause: unknown) => Promise.reject(new Error(plainCauseOf(cause), { cause }));

export const NODE: Runtime = {
  codec: ZLIB,
  readInstalled: (path) => readFile(installedPath(path)).catch(inPlainWords),
  readModel: (path) => readModelFile(path).catch(inPlainWords),
  nextTurn: () => setImmediate(),
  startLargeWorker,
};

export interface EngineOptions extends Partial<Preferences>, Pick<Usage, 'lazy'> {
  /** Models to blend with the bundled one, each by its path or as a `ModelFile`. */
  readonly models?: readonly (string | ModelFile)[];
  /** Use those models in place of the bundled ones. */
  readonly alone?: boolean;
  /** The file of an installed large model. */
  readonly large?: string;
}

/** An engine on this thread, whose answers are the same each time. It fails if one of the models cannot be read. */
export async function createEngine({
  models = [],
  alone,
  large,
  lazy,
  ...preferences
}: EngineOptions = {}): Promise<Engine> {
  const engine = new LocalEngine(NODE, { lazy });
  await engine.configure(preferences);
  const files = models.map((model) => (typeof model === 'string' ? { location: model } : model));
  const [failure] = await engine.useModels(files, alone);
  if (failure) throw errorOf(failure);
  const cause = (await engine.useLargeModel(large))?.cause;
  if (cause) throw new Error(cause);
  return engine;
}
