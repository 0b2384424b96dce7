import { Feed } from './feed';
import type { LearnerHost, LearnerSettings } from './host';

/** Keeps the workspace layer in step with the workspace's prose. Every call takes plain data. */
export class WorkspaceLearner {
  private feed: Feed | undefined;
  private settings: string | undefined;
  private focused: string | undefined;

  constructor(private readonly host: LearnerHost) {}

  /** If the settings differ from the last, all is forgotten at once and learned again. */
  configure(settings: LearnerSettings): void {
    const json = JSON.stringify(settings);
    if (json === this.settings) return;
    this.dispose();
    this.settings = json;
    this.feed = new Feed(this.host, settings);
    if (this.focused !== undefined) void this.feed.focus(this.focused);
  }

  /** A file or folder was created, changed or deleted. */
  changed(path: string): void {
    this.feed?.changed(path);
  }

  /** A document was opened, edited or closed. */
  edited(path: string): void {
    this.feed?.edited(path);
  }

  /** Names the document that is being written. Resolves when the layer holds no copy of it, which would go stale. */
  async focus(path: string): Promise<void> {
    this.focused = path;
    await this.feed?.focus(path);
  }

  /** Reads again the rules whose changes no watcher reports, such as git's global ignore file. */
  checkRules(): void {
    this.feed?.checkRules();
  }

  /** Resolves when the layer has taken in every change that is known so far. */
  async settled(): Promise<void> {
    await this.feed?.settled();
  }

  dispose(): void {
    this.feed?.dispose();
    this.feed = this.settings = undefined;
  }
}
