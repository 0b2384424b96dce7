import { readFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { fileError } from '../../disk/file-error';
import { installedPath } from '../../install';
import { loadLargeModel } from '../../large/load';
import { RequestQueue } from '../../neural/transformer/request-queue';
import type { LargeCalls } from './protocol';

let queue: RequestQueue;

const calls: LargeCalls = {
  async load(path) {
    const kernels = await readFile(installedPath('dist', 'inference.wasm'));
    const { model, languages } = await loadLargeModel(path, kernels).catch((cause) =>
      Promise.reject(fileError(path, cause)),
    );
    queue = new RequestQueue(model, () => setImmediate());
    return languages;
  },
  score(document, { deadline, ...request }) {
    const task = request.candidates.length > 0 ? 'score' : 'prepare';
    return queue.run(task, document, {
      ...request,
      deadline: deadline - performance.timeOrigin,
    });
  },
};

createBirpc<object, LargeCalls>(calls, {
  post: (message) => parentPort!.postMessage(message),
  on: (listener) => parentPort!.on('message', listener),
});
