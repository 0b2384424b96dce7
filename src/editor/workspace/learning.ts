import { Disposable, type LogOutputChannel, type TextDocument, workspace } from 'vscode';
import type { WorkspaceLayer } from '../../predict/workspace';
import type { Decoder } from '../decoding/decoder';
import { setting } from '../settings';
import { Feed } from './feed';

const RULES = [
  ...['enabled', 'languages', 'adapt', 'learnFromWorkspace', 'exclude'].map((name) => `foreword.${name}`),
  ...['files.exclude', 'files.associations', 'search.exclude'],
];

/** Learns from the workspace once something is being written. When the rules change, it forgets all and starts again. */
export class WorkspaceLearning {
  private feed: Feed | undefined;
  private focused: TextDocument | undefined;
  private focusing: Promise<void> | undefined;
  private readonly listeners = Disposable.from(
    workspace.onDidChangeWorkspaceFolders(() => this.restart()),
    workspace.onDidChangeConfiguration((event) => {
      if (RULES.some((name) => event.affectsConfiguration(name))) this.restart();
    }),
  );

  constructor(
    private readonly layer: WorkspaceLayer,
    private readonly decoder: Decoder,
    private readonly log: LogOutputChannel,
  ) {}

  /** Resolves when the layer holds no copy of the document, which would speak for text that has since changed. */
  async focus(document: TextDocument): Promise<void> {
    if (document !== this.focused) {
      this.focused = document;
      if (this.feed) this.focusing = this.feed.focus(document);
      else this.restart();
    }
    await this.focusing;
  }

  /** Resolves when the layer has taken in every change that is known so far. */
  async settled(): Promise<void> {
    await this.feed?.settled();
  }

  dispose(): void {
    this.listeners.dispose();
    this.feed?.dispose();
  }

  private restart(): void {
    this.feed?.dispose();
    this.feed = undefined;
    if (!this.focused || !setting('adapt') || !setting('learnFromWorkspace')) return;
    this.feed = new Feed(this.layer, this.decoder, this.log, () => this.restart());
    this.focusing = this.feed.focus(this.focused);
  }
}
