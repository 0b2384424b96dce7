import { parentPort, workerData } from 'node:worker_threads';
import type { Job, Message } from './analyze';
import { evaluationOf } from './evaluate/evaluate';
import type { Listener } from './requests';
import { statsOf } from './stats/stats';

const job = workerData as Job;
const post = (message: Message<object>): void => parentPort!.postMessage(message);
const listener: Listener = (progress) => post({ progress });

('stats' in job ? statsOf(job.stats, job.scratch, listener) : evaluationOf(job.evaluation, listener)).then(
  (report) => post({ report }),
  (error: Error) => post({ failed: error.message }),
);
