import { randomUUID } from 'node:crypto';
import { on } from 'node:events';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { installedPath } from '../install';
import type { Evaluation } from './evaluate/evaluate';
import type { Controls, EvaluationRequest, Progress, StatsRequest } from './requests';
import type { Stats } from './stats/stats';

export type Job = { stats: StatsRequest; scratch: string } | { evaluation: EvaluationRequest };
export type Message<Report> = { progress: Progress } | { report: Report } | { failed: string };

/** Describes a corpus, on other threads. */
export async function stats(request: StatsRequest, controls: Controls = {}): Promise<Stats> {
  const scratch = join(tmpdir(), `foreword-${randomUUID()}`);
  try {
    return await run({ stats: request, scratch }, request.corpus, controls);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The files and folders that an evaluation reads. */
export const sourcesOf = ({ corpus, test = [] }: EvaluationRequest): readonly string[] =>
  'text' in test ? corpus : [...test, ...corpus];

/** Trains and tests models, on other threads. It writes no file. */
export const evaluate = (request: EvaluationRequest, controls: Controls = {}): Promise<Evaluation> =>
  run({ evaluation: request }, sourcesOf(request), controls);

async function run<Report>(job: Job, inputs: readonly string[], { onProgress, signal }: Controls): Promise<Report> {
  signal?.throwIfAborted();
  const worker = new Worker(installedPath('dist', 'analysis.worker.js'), {
    workerData: job,
    stdin: inputs.includes('-'),
  });
  if (worker.stdin) process.stdin.pipe(worker.stdin);
  try {
    for await (const [message] of on(worker, 'message', { signal, close: ['exit'] }) as AsyncIterable<
      [Message<Report>]
    >) {
      if ('report' in message) return message.report;
      if ('failed' in message) throw new Error(message.failed);
      onProgress?.(message.progress);
    }
    throw new Error('the analysis stopped unexpectedly');
  } finally {
    if (worker.stdin) process.stdin.destroy();
    await worker.terminate();
  }
}
