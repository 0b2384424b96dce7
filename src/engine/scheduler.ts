/** How long background work may run before it lets a waiting keystroke through. */
const SLICE_MS = 4;

/** Shares the engine's thread. Calls run one at a time and in order, and background work runs between them. */
export class Scheduler {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private slice: { readonly start: number; readonly end: Promise<void> } | undefined;

  constructor(private readonly nextTurn: () => Promise<void>) {}

  /** Nothing else touches a document or a layer until the call has ended, even while it waits for a scorer. */
  run<Result>(call: () => Result | Promise<Result>): Promise<Result> {
    this.queued++;
    const result = this.queue.then(call).finally(() => this.queued--);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Awaited before each step of background work. All such work shares one slice of each turn. */
  readonly pause = async (): Promise<void> => {
    for (;;) {
      if (this.queued > 0) await this.queue;
      else if (this.slice && performance.now() - this.slice.start >= SLICE_MS) await this.slice.end;
      else break;
    }
    this.slice ??= { start: performance.now(), end: this.nextTurn().then(() => (this.slice = undefined)) };
  };
}
