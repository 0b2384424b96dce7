import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { installedPath } from '../../install';
import type { LargeCalls, StartLargeWorker } from './protocol';

/** The worker makes little garbage that lasts, and a young generation of the usual size would only take memory. */
const YOUNG_MEGABYTES = 4;

export const startLargeWorker: StartLargeWorker = (died) => {
  const worker = new Worker(installedPath('dist', 'large.worker.js'), {
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
  });
  const remote = createBirpc<LargeCalls>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => worker.on('message', listener),
      timeout: -1,
    },
  );
  function end(cause: string): void {
    const error = new Error(`its worker stopped: ${cause}`);
    remote.$close(error);
    died(error);
  }
  worker.on('error', ({ message }) => end(message)).on('exit', (code) => end(`exit code ${code}`));

  let unanswered = 0;
  /** The worker keeps the program running only while it owes an answer. */
  function awaited<Result>(answer: Promise<Result>): Promise<Result> {
    if (unanswered++ === 0) worker.ref();
    return answer.finally(() => --unanswered === 0 && worker.unref());
  }
  return {
    calls: {
      load: (path) => awaited(remote.load(path)),
      score: (document, request) => awaited(remote.score(document, request)),
    },
    stop: () => void worker.terminate(),
  };
};
