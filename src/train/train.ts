import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { installedPath } from '../install';
import { checkOutput, writeOutput } from './output';
import type { Controls, ImportRequest, ModelSummary, Product, Progress, Summary, TrainingRequest } from './request';

export type * from './request';

/** Trains a model on other threads, and writes it. A run that fails or is cancelled changes no file. */
export const train = (request: TrainingRequest, controls: Controls = {}): Promise<Summary> =>
  run(request, request.corpus, controls);

/** The same for a model from an ARPA file. */
export const importArpa = (request: ImportRequest, controls: Controls = {}): Promise<ModelSummary> =>
  run(request, [request.arpa], controls);

async function run<S extends ModelSummary>(
  request: { out: string },
  inputs: readonly string[],
  controls: Controls,
): Promise<S> {
  await checkOutput(request.out);
  const { chunks, summary } = await produce<S>(request, inputs.includes('-'), controls);
  await checkOutput(request.out);
  controls.signal?.throwIfAborted();
  await writeOutput(request.out, chunks);
  return summary;
}

async function produce<S extends ModelSummary>(
  request: object,
  stdin: boolean,
  { onProgress, signal }: Controls,
): Promise<Product<S>> {
  signal?.throwIfAborted();
  const worker = new Worker(installedPath('dist', 'train.worker.js'), { workerData: request, stdin });
  if (worker.stdin) process.stdin.pipe(worker.stdin);
  try {
    for await (const event of on(worker, 'message', { signal, close: ['exit'] })) {
      const [message] = event as [Progress | Product<S> | { failed: string }];
      if ('failed' in message) throw new Error(message.failed);
      if ('chunks' in message) return message;
      onProgress?.(message);
    }
    throw new Error('training stopped unexpectedly');
  } finally {
    if (worker.stdin) process.stdin.destroy();
    // This ends the worker's own threads too, and closes its temporary files.
    await worker.terminate();
  }
}
