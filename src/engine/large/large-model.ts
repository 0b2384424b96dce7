import type { LargeScorer, Score, ScoreRequest, Scores } from '../../neural/scorer';
import type { LargeStatus } from '../api';
import type { Usage } from '../runtime';
import type { LargeWorker, StartLargeWorker } from './protocol';

/** Work starts at the edit, and the editor asks for ghost text about this long after it. */
const PREPARING_MS = 52;
/** It must answer this long before a key's deadline, which also leaves the bundled network its time. */
const EARLIER_MS = 38;
/** A list is asked for straight after the edit, and then the answer may take so long. */
const AFTER_EDIT_MS = 35;
/** For the answer to be put together, and to cross threads. */
const ANSWERING_MS = 3;
/** After so long without a key, the worker ends and its memory is free. The next key starts another. */
export const IDLE_MS = 15 * 60_000;
/** It is too slow once it has been late for about one key of every word, since the first needs most work. */
const JUDGED_KEYS = 60;
const LATE_SHARE = { slow: 0.2, recovered: 0.08 };

/** The large model as a scorer: its worker's life, and how long it is waited for. */
export class LargeModel implements LargeScorer {
  languages: readonly string[] = [];
  private current: LargeStatus = { state: 'resting', keys: 0, late: 0 };
  private worker: LargeWorker | undefined;
  private loading: Promise<void> | undefined;
  private idle: ReturnType<typeof setTimeout> | undefined;
  private lastKeys: boolean[] = [];
  private documents = 0;
  private lastEdit = -Infinity;

  constructor(
    private readonly path: string,
    private readonly startWorker: StartLargeWorker,
    private readonly usage: Usage,
  ) {}

  get status(): LargeStatus {
    return this.current;
  }

  /** Resolves when the model is ready, or has failed. */
  load(): Promise<void> {
    if (this.usage.interactive) {
      clearTimeout(this.idle);
      this.idle = setTimeout(() => this.current.state !== 'failed' && this.stop(), IDLE_MS);
    }
    return (this.loading ??= this.start());
  }

  open(): Score {
    const document = this.documents++;
    return (request) => (this.usage.interactive ? this.inTime(document, request) : this.patiently(document, request));
  }

  stop(cause?: string): void {
    const { worker } = this;
    clearTimeout(this.idle);
    this.worker = undefined;
    // One that has failed is not started again by a key.
    if (cause === undefined) this.loading = undefined;
    worker?.stop();
    this.enter(cause === undefined ? 'resting' : 'failed', cause);
  }

  private async start(): Promise<void> {
    this.enter('loading');
    const worker: LargeWorker = this.startWorker((error) => this.fail(worker, error));
    this.worker = worker;
    try {
      this.languages = await worker.calls.load(this.path);
      if (this.worker === worker) this.enter('ready');
    } catch (error) {
      this.fail(worker, error);
    }
  }

  private fail(worker: LargeWorker, error: unknown): undefined {
    if (this.worker === worker) this.stop((error as Error).message);
  }

  private enter(state: LargeStatus['state'], cause?: string): void {
    this.current = { ...this.current, state, cause };
    this.usage.largeChanged?.(this.current);
  }

  private ask(document: number, request: ScoreRequest, deadline: number): Promise<Scores | undefined> {
    const worker = this.worker!;
    const asked = worker.calls.score(document, {
      ...request,
      deadline: performance.timeOrigin + deadline,
    });
    return asked.catch((error) => this.fail(worker, error));
  }

  private async patiently(document: number, request: ScoreRequest): Promise<Scores | undefined> {
    await this.load();
    const scores = this.worker && (await this.ask(document, request, Infinity));
    if (this.current.state === 'failed') throw new Error(this.current.cause);
    return scores;
  }

  private async inTime(document: number, request: ScoreRequest): Promise<Scores | undefined> {
    void this.load();
    if (this.current.state !== 'ready' && this.current.state !== 'slow') return undefined;
    const now = performance.now();
    if (request.candidates.length === 0) return this.ask(document, request, (this.lastEdit = now) + PREPARING_MS);
    const deadline = Math.max(request.deadline - EARLIER_MS, this.lastEdit + AFTER_EDIT_MS);
    const ahead = request.continuation.length > 0;
    if (ahead && deadline <= now) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<undefined>(
      (resolve) => (timer = setTimeout(() => resolve(undefined), Math.max(1, deadline - now))),
    );
    const scores = await Promise.race([this.ask(document, request, deadline - ANSWERING_MS), late]);
    clearTimeout(timer);
    if (!ahead) this.count(!scores);
    return scores;
  }

  private count(isLate: boolean): void {
    const { state, keys, late } = this.current;
    this.current = {
      ...this.current,
      keys: keys + 1,
      late: late + Number(isLate),
    };
    this.lastKeys = [...this.lastKeys, isLate].slice(-JUDGED_KEYS);
    const share = this.lastKeys.filter(Boolean).length / JUDGED_KEYS;
    if (state === 'ready' && share > LATE_SHARE.slow) this.enter('slow');
    if (state === 'slow' && share < LATE_SHARE.recovered) this.enter('ready');
  }
}
