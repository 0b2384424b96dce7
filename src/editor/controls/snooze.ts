import type { Memento } from 'vscode';

const CHECK_MS = 10_000;
const KEY = 'snoozedUntil';

/** A pause in this window's suggestions, which outlasts a reload. */
export class Snooze {
  until: Date | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(
    private readonly state: Memento,
    private readonly changed: () => void,
  ) {
    this.runUntil(state.get(KEY, 0));
  }

  /** Zero ends it. */
  async set(minutes: number): Promise<void> {
    this.runUntil(Date.now() + minutes * 60_000);
    this.changed();
    await this.state.update(KEY, this.until?.getTime());
  }

  dispose(): void {
    clearInterval(this.timer);
  }

  private runUntil(end: number): void {
    const left = end - Date.now();
    clearInterval(this.timer);
    this.until = left > 0 ? new Date(end) : undefined;
    // It goes by the clock, since a timer stands still while the computer sleeps.
    if (this.until) this.timer = setInterval(() => Date.now() >= end && void this.set(0), Math.min(CHECK_MS, left));
  }
}
