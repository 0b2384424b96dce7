import { Disposable, EventEmitter, type ExtensionContext, type Position, type TextDocument } from 'vscode';
import { Uri, window, workspace } from 'vscode';
import { type Cursor, type Engine, isAbort, type Silence } from '../engine/api';
import type { HostCalls, WorkspaceEngine } from '../engine/worker/protocol';
import { Supervisor } from '../engine/worker/supervisor';
import { withDisk } from '../workspace/file-system';
import { CommitLearning } from './commits/learning';
import { Snooze } from './controls/snooze';
import { type Copy, Documents } from './documents';
import { EDITOR_FILES, writableFileSystem } from './file-system';
import { LargeModelInUse } from './large/in-use';
import { ModelsInUse } from './models/in-use';
import { InstalledModels } from './models/installed';
import type { Platform } from './platform';
import { preferences } from './settings';
import { Acceptances } from './typing/acceptances';
import { OpenList } from './typing/open-list';
import { openDocument, WorkspaceLearning } from './workspace/learning';

/** What one window's providers, commands and views share. The engine starts when there is prose to predict. */
export class Session {
  readonly log = window.createOutputChannel('Foreword', { log: true });
  /** Fired when something that the status bar shows may have changed. */
  readonly changes = new EventEmitter<void>();
  readonly snooze: Snooze;
  readonly openList: OpenList;
  readonly documents = new Documents();
  readonly acceptances = new Acceptances();
  readonly installed: InstalledModels;
  readonly models: ModelsInUse;
  readonly large: LargeModelInUse;
  /** `stopped` lasts from a worker's death until the next has started. */
  state: 'idle' | 'running' | 'stopped' = 'idle';
  /** Aborted when the window closes. */
  readonly lifetime = new AbortController();
  private readonly supervisor: Supervisor;
  private readonly commits: CommitLearning;
  private learning: WorkspaceLearning | undefined;

  constructor(
    readonly context: ExtensionContext,
    readonly platform: Platform,
  ) {
    this.snooze = new Snooze(context.workspaceState, () => this.changes.fire());
    this.openList = new OpenList(context, this.log);
    this.installed = new InstalledModels(context, writableFileSystem(platform.disk));
    this.models = new ModelsInUse(this.installed, this.log, () => this.changes.fire());
    this.large = new LargeModelInUse(context, this.log, () => this.changes.fire());
    this.commits = new CommitLearning(withDisk(EDITOR_FILES, platform.disk), this.log, (closed) =>
      this.documents.forget(closed),
    );
    const host: HostCalls = {
      ...EDITOR_FILES,
      openDocument,
      log: (level, message) => this.log[level](message),
      readInstalled: async (path) => workspace.fs.readFile(Uri.joinPath(context.extensionUri, path)),
      bundledFailed: (cause) => this.models.bundledFailed(cause),
      largeChanged: (status) => this.large.hear(status),
    };
    this.supervisor = new Supervisor(platform.startWorker, host, {
      started: (engine) => this.setUp(engine),
      died: (error) => this.restart(error),
    });
  }

  engine(): Promise<WorkspaceEngine> {
    return this.supervisor.engine();
  }

  /** Makes this the document that is being written, and resolves when the engine may be asked about it. */
  async enter(document: TextDocument): Promise<Copy> {
    const engine = await this.engine();
    const [copy] = await Promise.all([this.documents.copyIn(engine, document), this.learning?.focus(document)]);
    this.commits.follow(document, copy);
    return copy;
  }

  /** Why nothing is offered at a position, if so. Asking also starts to load the models of the language there. */
  silenceAt(document: TextDocument, position: Position): Promise<Silence | undefined> {
    return this.askAbout(document, position, (engine, cursor) => engine.silenceAt(cursor));
  }

  lacksModelAt(document: TextDocument, position: Position): Promise<boolean | undefined> {
    return this.askAbout(document, position, (engine, cursor) => engine.lacksModelAt(cursor));
  }

  /** After a fault, the engine's copy of a document is not to be trusted, and the next question makes a new one. */
  failedOn(document: TextDocument, error: unknown): void {
    if (isAbort(error) || this.lifetime.signal.aborted) return;
    this.log.error(error as Error);
    this.documents.forget(document);
  }

  /** Brings a running engine in line with the settings. */
  applySettings(): Promise<void> {
    return this.tell((engine) => this.configure(engine));
  }

  /** Brings the writer's own models in line with the library. */
  refreshModels(): Promise<void> {
    return this.tell((engine) => this.models.refresh(engine));
  }

  /** Brings the large model in line with its store and its setting. */
  refreshLargeModel(): Promise<void> {
    return this.tell((engine) => this.large.refresh(engine));
  }

  dispose(): void {
    this.lifetime.abort();
    this.learning?.dispose();
    Disposable.from(
      this.commits,
      this.documents,
      this.acceptances,
      this.snooze,
      this.supervisor,
      this.changes,
      this.log,
    ).dispose();
  }

  private async askAbout<Answer>(
    document: TextDocument,
    position: Position,
    question: (engine: Engine, cursor: Cursor) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    try {
      const { engine, id } = await this.enter(document);
      return await question(engine, { document: id, offset: document.offsetAt(position) });
    } catch (error) {
      this.failedOn(document, error);
      return undefined;
    }
  }

  /** An engine that is not running yet, or any more, is told everything when it starts. */
  private async tell(call: (engine: WorkspaceEngine) => Promise<void>): Promise<void> {
    await this.supervisor.running?.then(call).catch((error: Error) => isAbort(error) || this.log.error(error));
  }

  private async configure(engine: WorkspaceEngine): Promise<void> {
    await engine.configure(preferences());
    await this.models.refresh(engine);
    // Suggestions do not wait for it to load.
    void this.refreshLargeModel();
  }

  private async setUp(engine: WorkspaceEngine): Promise<void> {
    this.learning = new WorkspaceLearning(engine);
    await this.configure(engine);
    this.state = 'running';
    this.changes.fire();
  }

  private restart(error: Error): void {
    this.log.error(`The engine stopped, and is being started again: ${error.message}`);
    this.learning?.dispose();
    this.learning = undefined;
    this.state = 'stopped';
    this.changes.fire();
    // If this one dies too, this is called again.
    this.engine().catch(() => {});
  }
}
