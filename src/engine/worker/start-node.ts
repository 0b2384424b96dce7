import { Worker } from 'node:worker_threads';
import { installedPath } from '../../install';
import type { StartWorker } from './supervisor';

export const startNodeWorker: StartWorker = (died) => {
  const worker = new Worker(installedPath('dist', 'engine.worker.js'))
    .on('error', died)
    .on('exit', (code) => died(new Error(`it exited with code ${code}`)));
  return {
    post: (message) => worker.postMessage(message),
    on: (listener) => worker.on('message', listener),
    terminate: () => void worker.terminate(),
  };
};
