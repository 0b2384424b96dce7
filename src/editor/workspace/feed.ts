import { Disposable, type LogOutputChannel, type TextDocument, type Uri, workspace } from 'vscode';
import { causeOf } from '../../corpus/failure';
import type { WorkspaceLayer } from '../../predict/workspace';
import type { Decoder } from '../decoding/decoder';
import { nameOf } from '../files';
import { isServed, syntaxOf } from '../languages';
import { pace } from '../pace';
import { Intake } from './intake';
import { LARGEST_NOTE, Listing, type Note } from './listing';

/** Changes come in bursts, which are let pass before anything is read. */
const SETTLE_MS = 200;

/** Follows the workspace's files and unsaved edits into the layer, under one set of rules, until it is disposed. */
export class Feed {
  private readonly abort = new AbortController();
  private readonly listing: Listing;
  private readonly intake: Intake;
  private readonly listeners: Disposable;
  private listed: Promise<unknown> = Promise.resolve();
  private filling: Promise<void> | undefined;
  private outdated = false;

  constructor(
    private readonly layer: WorkspaceLayer,
    private readonly decoder: Decoder,
    private readonly log: LogOutputChannel,
    private readonly rulesChanged: () => void,
  ) {
    this.intake = new Intake(layer, (note) => this.viewOf(note), this.abort.signal);
    this.listing = new Listing((key, note) => this.follow(key, note), this.abort.signal);
    const added = (uri: Uri) => this.relist(uri, () => this.listing.add(uri));
    const removed = (uri: Uri) => this.relist(uri, () => this.listing.remove(uri));
    const touched = ({ uri }: TextDocument) => this.intake.touch(uri.toString()) && this.refill();
    const watcher = workspace.createFileSystemWatcher('**/*');
    this.listeners = Disposable.from(
      watcher,
      watcher.onDidCreate(added),
      watcher.onDidChange(added),
      watcher.onDidDelete(removed),
      // Not every file system can be watched, but the editor always tells of what it does itself.
      workspace.onDidSaveTextDocument(({ uri }) => added(uri)),
      workspace.onDidDeleteFiles(({ files }) => files.forEach(removed)),
      workspace.onDidRenameFiles(({ files }) =>
        files.forEach(({ oldUri, newUri }) => [removed(oldUri), added(newUri)]),
      ),
      workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && touched(document),
      ),
      workspace.onDidOpenTextDocument(touched),
      workspace.onDidCloseTextDocument(touched),
    );
    this.enqueue(() => this.listing.scan());
  }

  /** Resolves when the document's own copy has left the layer. */
  focus(document: TextDocument): Promise<void> {
    this.refill();
    return this.intake.focus(document);
  }

  async settled(): Promise<void> {
    await this.listed;
    await this.filling;
  }

  dispose(): void {
    this.abort.abort();
    this.listeners.dispose();
    this.layer.clear();
  }

  private relist(uri: Uri, change: () => unknown): void {
    const isRules = () =>
      nameOf(uri) === '.gitignore' ? this.listing.covers(uri) : uri.path.endsWith('/.git/info/exclude');
    this.enqueue(() => (isRules() ? this.rulesChanged() : change()));
  }

  /** The listing takes one change at a time, in the order of the events. */
  private enqueue(change: () => unknown): void {
    this.listed = this.listed
      .then(pace)
      .then(() => this.abort.signal.aborted || change())
      .catch((error: Error) => this.log.error(error));
  }

  private follow(key: string, note: Note | undefined): void {
    if (!note) void this.intake.delete(key);
    if (!note || this.intake.set(key, note)) this.refill();
  }

  private refill(): void {
    this.outdated = true;
    this.filling ??= this.fill()
      .catch((error: Error) => this.log.error(error))
      .finally(() => (this.filling = undefined));
  }

  private async fill(): Promise<void> {
    while (this.outdated && !this.abort.signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      await this.listed;
      this.outdated = false;
      await this.intake.fill(() => this.outdated);
    }
  }

  private async viewOf({ uri, language }: Note): Promise<string> {
    const open = workspace.textDocuments.find((document) => document.uri.toString() === uri.toString());
    if (open && !isServed(open)) return '';
    try {
      const content = open?.getText().slice(0, LARGEST_NOTE) ?? (await workspace.fs.readFile(uri));
      return await this.decoder.run('prose', content, syntaxOf(open?.languageId ?? language, uri.path));
    } catch (error) {
      if (!this.abort.signal.aborted) this.log.debug(`Did not learn from ${uri.fsPath}: ${causeOf(error)}`);
      return '';
    }
  }
}
