import { commands, type ExtensionContext, type LogOutputChannel, Uri, window } from 'vscode';
import type { Engine, LargeStatus } from '../../engine/api';
import { MODEL_FILE } from '../../large/store';
import { statOf } from '../files';
import { inert } from '../inert';
import { setting } from '../settings';

/** Gives the engine the large model while it is installed and switched on, and hears how it fares. */
export class LargeModelInUse {
  readonly store: Uri;
  /** Missing while it is not in use. */
  status: LargeStatus | undefined;
  private readonly file: Uri;
  private given:
    { readonly engine: Engine; readonly version: string | undefined; readonly done: Promise<unknown> } | undefined;

  constructor(
    { globalStorageUri }: ExtensionContext,
    private readonly log: LogOutputChannel,
    private readonly changed: () => void,
  ) {
    this.store = Uri.joinPath(globalStorageUri, 'large');
    this.file = Uri.joinPath(this.store, MODEL_FILE);
  }

  /** Why Foreword is doing without it, if it has failed. */
  get failure(): string | undefined {
    const cause = this.status?.cause;
    return cause && `The large model is not in use, and the bundled models carry on: ${cause}.`;
  }

  async isInstalled(): Promise<boolean> {
    return (await statOf(this.file)) !== undefined;
  }

  /** Resolves when the model is ready or has failed. One that has not changed is left as it is. */
  async refresh(engine: Engine): Promise<void> {
    const stat = await statOf(this.file);
    const version = stat && setting('largeModel') ? `${stat.mtime} ${stat.size}` : undefined;
    if (this.given?.engine !== engine || this.given.version !== version)
      this.given = { engine, version, done: engine.useLargeModel(version && this.file.fsPath) };
    await this.given.done;
    if (this.status && this.given && !this.given.version) this.hear(undefined);
  }

  /** Makes the next refresh load it anew. */
  forget(): void {
    this.given = undefined;
  }

  hear(status: LargeStatus | undefined): void {
    this.status = status;
    this.changed();
    if (status?.state === 'resting' && status.keys > 0)
      this.log.info(`The large model was in time at ${status.keys - status.late} of ${status.keys} keys.`);
    if (this.failure) void this.report(this.failure);
  }

  private async report(failure: string): Promise<void> {
    this.log.error(failure);
    const choices: Record<string, [command: string, on?: boolean]> = {
      'Try Again': ['foreword.toggleLargeModel', true],
      'Install Again…': ['foreword.installLargeModel'],
      'Turn It Off': ['foreword.toggleLargeModel', false],
    };
    const choice = await window.showWarningMessage(`Foreword: ${inert(failure)}`, ...Object.keys(choices));
    if (choice) await commands.executeCommand(...choices[choice]);
  }
}
