import { parentPort, workerData } from 'node:worker_threads';
import { runImport, runTraining } from './pipeline';
import type { ImportRequest, Progress, TrainingRequest } from './request';

const request = workerData as TrainingRequest | ImportRequest;
const listener = (progress: Progress): void => parentPort!.postMessage(progress);

('arpa' in request ? runImport(request, listener) : runTraining(request, listener)).then(
  (product) =>
    parentPort!.postMessage(
      product,
      product.chunks.map(({ buffer }) => buffer as ArrayBuffer),
    ),
  (error: Error) => parentPort!.postMessage({ failed: error.message }),
);
