import { createBirpc } from 'birpc';
import { aborted } from '../api';
import {
  type Channel,
  type HostCalls,
  NOTICES,
  type CancellableCall,
  type WorkerCalls,
  type WorkspaceEngine,
} from './protocol';

export interface RunningWorker extends Channel {
  terminate(): void;
}

export type StartWorker = (died: (error: Error) => void) => RunningWorker | Promise<RunningWorker>;

export interface Lifecycle {
  /** Tells a new engine all that it must know before it is asked anything. */
  started(engine: WorkspaceEngine): Promise<void>;
  /** The calls that were under way are aborted, and the next starts another engine. */
  died(error: Error): void;
}

/** A worker that keeps dying is started less and less often, until one has lived for the longest of these waits. */
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

function connect(worker: RunningWorker, host: HostCalls) {
  const calls = createBirpc<WorkerCalls, HostCalls>(host, { ...worker, timeout: -1, eventNames: [...NOTICES] });
  let asked = 0;
  async function ask(question: CancellableCall, input: unknown[], signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    const number = asked++;
    const cancel = () => void calls.cancel(number);
    signal?.addEventListener('abort', cancel);
    const answer = await calls.ask(number, question, input).finally(() => signal?.removeEventListener('abort', cancel));
    if (answer === undefined) throw aborted('The question was withdrawn.');
    return answer;
  }
  const questions = {
    suggest: (request: object, signal?: AbortSignal) => ask('suggest', [request], signal),
    explain: (request: object, signal?: AbortSignal) => ask('explain', [request], signal),
    predict: (text: string, options?: object, signal?: AbortSignal) => ask('predict', [text, options], signal),
  };
  return {
    // Every other call goes across as it is.
    engine: Object.setPrototypeOf(questions, calls) as WorkspaceEngine,
    close: () => calls.$close(aborted('The engine has stopped.')),
  };
}

/** Runs the engine in a worker from the first time that it is needed, and in a new one if that dies. */
export class Supervisor {
  private current: Promise<WorkspaceEngine> | undefined;
  private stop: (() => void) | undefined;
  private wait = 0;
  private disposed = false;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly host: HostCalls,
    private readonly lifecycle: Lifecycle,
  ) {}

  /** The engine that is running, if it has been asked for. */
  get running(): Promise<WorkspaceEngine> | undefined {
    return this.current;
  }

  /** A new worker gives a new object, so a caller can tell that it must open its documents again. */
  engine(): Promise<WorkspaceEngine> {
    return (this.current ??= this.start());
  }

  dispose(): void {
    this.disposed = true;
    this.stop?.();
  }

  private async start(): Promise<WorkspaceEngine> {
    await new Promise((resolve) => setTimeout(resolve, this.wait));
    const began = Date.now();
    let alive = true;
    const died = (error: Error) => {
      if (!alive || this.disposed) return;
      alive = false;
      this.stop?.();
      this.current = this.stop = undefined;
      const longer = Math.min(LONGEST_WAIT_MS, Math.max(FIRST_WAIT_MS, 2 * this.wait));
      this.wait = Date.now() - began > LONGEST_WAIT_MS ? FIRST_WAIT_MS : longer;
      this.lifecycle.died(error);
    };
    try {
      const worker = await this.startWorker(died);
      const { engine, close } = connect(worker, this.host);
      this.stop = () => {
        close();
        worker.terminate();
      };
      if (this.disposed) this.stop();
      await this.lifecycle.started(engine);
      if (alive) return engine;
    } catch (error) {
      died(error as Error);
    }
    throw aborted('The engine has stopped.');
  }
}
