const CHECK_MS = 10_000;

/** A pause in this window's suggestions. */
export class Snooze {
  until: Date | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;

  constructor(private readonly changed: () => void) {}

  /** Zero ends it. */
  set(minutes: number): void {
    const end = Date.now() + minutes * 60_000;
    clearInterval(this.timer);
    this.until = minutes > 0 ? new Date(end) : undefined;
    // It goes by the clock, since a timer stands still while the computer sleeps.
    if (this.until)
      this.timer = setInterval(() => Date.now() >= end && this.set(0), Math.min(CHECK_MS, minutes * 60_000));
    this.changed();
  }

  dispose(): void {
    clearInterval(this.timer);
  }
}
