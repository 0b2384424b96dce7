import { createBirpc } from 'birpc';
import { ensure, LIMITS } from '../../ngram/format';
import { type FileSystem, statOf, withDisk } from '../../workspace/file-system';
import type { LearnerSettings } from '../../workspace/live/host';
import { WorkspaceLearner } from '../../workspace/live/learner';
import { isAbort } from '../api';
import { LocalEngine } from '../engine';
import type { Runtime } from '../runtime';
import type { Channel, HostCalls, CancellableCall, WorkerCalls } from './protocol';

/** What a worker can do by itself. For the rest it asks its host. */
export interface WorkerRuntime
  extends Pick<Runtime, 'codec' | 'nextTurn' | 'startLargeWorker'>, Partial<Pick<Runtime, 'readInstalled'>> {
  readonly disk?: FileSystem;
}

async function readModel(files: FileSystem, path: string): Promise<Uint8Array> {
  const stat = await statOf(files, path);
  if (!stat) throw new Error('there is no such file');
  ensure(stat.kind === 'file', 'foreign');
  ensure(stat.bytes <= LIMITS.fileBytes, 'too large');
  return files.read(path);
}

class ServedEngine extends LocalEngine implements WorkerCalls {
  private readonly learner: WorkspaceLearner;
  private readonly questions = new Map<number, AbortController>();

  constructor(host: HostCalls, { disk, ...runtime }: WorkerRuntime) {
    const files = withDisk(host, disk);
    super(
      { readInstalled: (path) => host.readInstalled(path), readModel: (path) => readModel(files, path), ...runtime },
      {
        interactive: true,
        failed: ({ message }) => host.bundledFailed(message),
        largeChanged: (status) => host.largeChanged(status),
      },
    );
    const { openDocument, log } = host;
    this.learner = new WorkspaceLearner({
      files,
      openDocument,
      log,
      grammars: this.grammars,
      layer: this.predictor.workspace,
      pause: this.scheduler.pause,
    });
  }

  async ask(number: number, question: CancellableCall, input: readonly unknown[]): Promise<unknown> {
    const abort = new AbortController();
    this.questions.set(number, abort);
    try {
      return await Reflect.apply(this[question].bind(this), undefined, [...input, abort.signal]);
    } catch (error) {
      if (isAbort(error)) return undefined;
      throw error;
    } finally {
      this.questions.delete(number);
    }
  }

  cancel(number: number): void {
    this.questions.get(number)?.abort();
  }

  learnFrom(settings: LearnerSettings): void {
    void this.scheduler.run(() => this.learner.configure(settings));
  }

  fileChanged(path: string): void {
    void this.scheduler.run(() => this.learner.changed(path));
  }

  fileEdited(path: string): void {
    void this.scheduler.run(() => this.learner.edited(path));
  }

  checkRules(): void {
    void this.scheduler.run(() => this.learner.checkRules());
  }

  async focus(path: string): Promise<void> {
    await this.scheduler.pause();
    await this.learner.focus(path);
  }

  learnedTokens(): Promise<number> {
    return this.scheduler.run(() => this.predictor.workspace.size);
  }

  override async settled(): Promise<void> {
    await super.settled();
    await this.learner.settled();
  }
}

/** The whole of the engine's worker. */
export function serveEngine(channel: Channel, runtime: WorkerRuntime): void {
  const host = createBirpc<HostCalls>(
    {},
    {
      ...channel,
      timeout: -1,
      eventNames: ['log', 'bundledFailed', 'largeChanged'],
      resolver: (name) => (Reflect.get(engine, name) as () => unknown).bind(engine),
    },
  );
  const engine: ServedEngine = new ServedEngine(host, runtime);
}
