/** A pause in this window's suggestions. */
export class Snooze {
  until: Date | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly changed: () => void) {}

  /** Zero ends it. */
  set(minutes: number): void {
    const duration = minutes * 60_000;
    clearTimeout(this.timer);
    this.until = duration > 0 ? new Date(Date.now() + duration) : undefined;
    if (this.until) this.timer = setTimeout(() => this.set(0), duration);
    this.changed();
  }

  dispose(): void {
    clearTimeout(this.timer);
  }
}
