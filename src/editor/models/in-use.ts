import type { LogOutputChannel, Uri } from 'vscode';
import { type Engine, isAbort, type ModelFile } from '../../engine/api';
import { pathOf } from '../file-system';
import { statOf } from '../files';
import { setting } from '../settings';
import type { InstalledModels } from './installed';

export async function modelFileAt(uri: Uri): Promise<ModelFile> {
  const stat = await statOf(uri);
  return { location: pathOf(uri), version: `${stat?.mtime} ${stat?.size}` };
}

/** Tells the engine which of the library's models speak here, and remembers why any model could not be used. */
export class ModelsInUse {
  private readonly bundledFailures = new Set<string>();
  private ownFailures: string[] = [];
  /** The files that the settings name, as the engine was last told of them. */
  private shared: readonly { readonly uri: Uri; readonly version?: string }[] = [];
  private lastUse = Promise.resolve();

  constructor(
    private readonly installed: InstalledModels,
    private readonly log: LogOutputChannel,
    private readonly changed: () => void,
  ) {}

  get failures(): string[] {
    return [...this.bundledFailures, ...this.ownFailures];
  }

  bundledFailed(cause: string): void {
    const failure = `A bundled model did not load, so reinstall Foreword. ${cause}`;
    this.log.error(failure);
    this.bundledFailures.add(failure);
    this.changed();
  }

  /** Whether a file that the settings name has changed, gone or come back since the engine was told of it. */
  async isStale(): Promise<boolean> {
    const changes = this.shared.map(async ({ uri, version }) => (await modelFileAt(uri)).version !== version);
    return (await Promise.all(changes)).includes(true);
  }

  /** Calls take turns, so the last one has the last word. */
  refresh(engine: Engine): Promise<void> {
    return (this.lastUse = this.lastUse
      .then(() => this.use(engine))
      .catch((error: Error) => void (isAbort(error) || this.log.error(error))));
  }

  private async use(engine: Engine): Promise<void> {
    const speaking = (await this.installed.list()).filter(({ speaks }) => speaks);
    const files = await Promise.all(speaking.map(async ({ name, uri }) => ({ name, ...(await modelFileAt(uri)) })));
    this.shared = speaking.flatMap(({ uri, card }, at) => (card ? [] : { uri, version: files[at].version }));
    const failures = (await engine.useModels(files, !setting('blend'))).map(({ location, cause }) => {
      const { name, uri } = speaking[files.findIndex((file) => file.location === location)];
      return `Carrying on without “${name}”. ${uri.fsPath}: ${cause}`;
    });
    for (const failure of failures) if (!this.ownFailures.includes(failure)) this.log.error(failure);
    this.ownFailures = failures;
    this.changed();
  }
}
