import { on } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { installedPath } from '../install';
import type { Controls, Listener, Progress } from './progress';
import { movableBuffers } from './transfer';

type Message<Result> = { progress: Progress } | { result: Result } | { failed: string };

export interface Background {
  /** The worker in dist/ that does it. */
  readonly worker: string;
  readonly request: object;
  /** Whether it reads standard input. */
  readonly stdin?: boolean;
}

/** Does a long run on a thread of its own, which a cancel ends at once. */
export async function runInBackground<Result>(
  { worker: name, request, stdin }: Background,
  { onProgress, signal }: Controls,
): Promise<Result> {
  signal?.throwIfAborted();
  const worker = new Worker(installedPath('dist', `${name}.worker.js`), { workerData: request, stdin });
  if (worker.stdin) process.stdin.pipe(worker.stdin);
  try {
    const messages = on(worker, 'message', { signal, close: ['exit'] }) as AsyncIterable<[Message<Result>]>;
    for await (const [message] of messages) {
      if ('result' in message) return message.result;
      if ('failed' in message) throw new Error(message.failed);
      onProgress?.(message.progress);
    }
    throw new Error('the work stopped unexpectedly');
  } finally {
    if (worker.stdin) process.stdin.destroy();
    // This ends the worker's own threads too, and closes its temporary files.
    await worker.terminate();
  }
}

/** The whole of that thread's program. */
export function serveInBackground<Result>(run: (listener: Listener) => Promise<Result>): void {
  const post = (message: Message<Result>) => parentPort!.postMessage(message, movableBuffers(message));
  run((progress) => post({ progress })).then(
    (result) => post({ result }),
    (error: Error) => post({ failed: error.message }),
  );
}
