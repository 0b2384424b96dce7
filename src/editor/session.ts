import { Disposable, EventEmitter, type ExtensionContext, type TextDocument, window } from 'vscode';
import { Predictor } from '../predict/predictor';
import { WorkspaceLearner } from '../workspace/live/learner';
import { Snooze } from './controls/snooze';
import { Decoder } from './decoding/decoder';
import { Documents } from './documents';
import { editorFileSystem } from './file-system';
import { Library } from './models/library';
import { ModelLoader } from './models/loader';
import { nextTurn, pace } from './pace';
import type { Platform } from './platform';
import { preferences } from './settings';
import { OpenList } from './typing/open-list';
import { openDocument, WorkspaceLearning } from './workspace/learning';

/** What one window's providers, commands and views share. Nothing is read or loaded until there is prose to predict. */
export class Session {
  readonly log = window.createOutputChannel('Foreword', { log: true });
  /** Fired when something that the status bar shows may have changed. */
  readonly changes = new EventEmitter<void>();
  readonly snooze: Snooze;
  readonly openList: OpenList;
  readonly documents = new Documents(this.log);
  readonly library: Library;
  readonly models: ModelLoader;
  readonly predictor: Predictor;
  readonly learning: WorkspaceLearning;
  /** Whether the first models have loaded, or failed to. */
  started = false;
  /** Aborted when the window closes. */
  readonly lifetime = new AbortController();
  private readonly decoder: Decoder;
  private readonly learner: WorkspaceLearner;
  private starting: Promise<void> | undefined;

  constructor(
    readonly context: ExtensionContext,
    readonly platform: Platform,
  ) {
    this.snooze = new Snooze(context.workspaceState, () => this.changes.fire());
    this.openList = new OpenList(context, this.log);
    this.decoder = new Decoder(platform, context.extensionUri);
    this.library = new Library(context);
    this.models = new ModelLoader(context.extensionUri, this.decoder, this.log, () => this.changes.fire());
    this.predictor = new Predictor(this.models.bundle);
    this.predictor.preferences = preferences();
    this.learner = new WorkspaceLearner({
      files: editorFileSystem(platform.disk),
      layer: this.predictor.workspace,
      openDocument,
      pause: pace,
      log: (level, message) => this.log[level](message),
    });
    this.learning = new WorkspaceLearning(this.learner);
  }

  /** Resolves when suggestions are ready. */
  start(): Promise<void> {
    return (this.starting ??= this.load());
  }

  /** Makes this the document that is being written, and resolves when the predictor may be asked about it. */
  async enter(document: TextDocument): Promise<void> {
    this.documents.liveOf(document);
    await this.start();
    await this.learning.focus(document);
  }

  /** Brings the writer's own models in line with the library and the settings. */
  async refreshModels(): Promise<void> {
    if (this.starting) await this.models.use(this.library, this.predictor);
  }

  dispose(): void {
    this.lifetime.abort();
    this.learner.dispose();
    Disposable.from(this.learning, this.documents, this.snooze, this.decoder, this.changes, this.log).dispose();
  }

  private async load(): Promise<void> {
    await this.models.use(this.library, this.predictor);
    // A failure reaches the status bar through the bundle.
    await this.predictor.prepare().catch(() => {});
    await nextTurn();
    this.started = true;
    this.changes.fire();
  }
}
