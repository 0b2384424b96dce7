import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { installedPath } from '../install';
import { movableBuffers } from './transfer';

/** Work that can be shared among threads. Each thread starts once, and then turns one task at a time into results. */
export interface Job<Settings, Task, Result> {
  /** The worker in dist/ that serves it. */
  readonly worker: string;
  start(settings: Settings): Runner<Task, Result>;
}

type Runner<Task, Result> = (task: Task, emit: (result: Result) => void) => Promise<void> | void;

/** More threads would be faster, but each costs memory, and the writer needs a machine to work on. */
export const THREADS = Math.min(availableParallelism(), 2);

type JobReply<Result> = { result: Result } | { done: true };

/**
 * Runs all the tasks. Tasks are drawn only as threads come free. With one thread, that is the calling one, unless there is
 * an `onOutOfMemory`: a thread that runs out is then replaced, and does the tasks that it returns in place of the lost one.
 */
export async function runJob<Settings, Task, Result>(
  job: Job<Settings, Task, Result>,
  settings: Settings,
  tasks: Iterator<Task>,
  threads: number,
  onResult: (result: Result, task: Task, thread: number) => void,
  onOutOfMemory?: (task: Task, thread: number) => Task[],
): Promise<void> {
  const workers: Worker[] = [];
  function startThread(): Runner<Task, Result> {
    if (threads <= 1 && !onOutOfMemory) return job.start(settings);
    workers.push(new Worker(installedPath('dist', `${job.worker}.worker.js`), { workerData: settings }));
    return remote(workers.at(-1)!);
  }
  async function work(thread: number): Promise<void> {
    let run = startThread();
    async function attempt(task: Task): Promise<void> {
      try {
        await run(task, (result) => onResult(result, task, thread));
      } catch (error) {
        if (!onOutOfMemory || (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
        run = startThread();
        for (const substitute of onOutOfMemory(task, thread)) await attempt(substitute);
      }
    }
    for (let next = tasks.next(); !next.done; next = tasks.next()) await attempt(next.value);
  }
  try {
    await Promise.all(Array.from({ length: Math.max(1, threads) }, (_, thread) => work(thread)));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function remote<Task, Result>(worker: Worker): Runner<Task, Result> {
  const replies = on(worker, 'message') as AsyncIterator<unknown[], never>;
  return async (task, emit) => {
    worker.postMessage(task);
    for (;;) {
      const reply = (await replies.next()).value[0] as JobReply<Result>;
      if ('done' in reply) return;
      emit(reply.result);
    }
  };
}

/** The whole of a worker's program. The large arrays of a result are moved, so the job must not keep them. */
export async function serveJob<Settings, Task, Result>(job: Job<Settings, Task, Result>): Promise<void> {
  const run = job.start(workerData as Settings);
  const reply = (message: JobReply<Result>): void => parentPort!.postMessage(message, movableBuffers(message));
  for await (const [task] of on(parentPort!, 'message')) {
    await run(task as Task, (result) => reply({ result }));
    reply({ done: true });
  }
}
