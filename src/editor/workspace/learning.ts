import { Disposable, extensions, type TextDocument, type Uri, window, workspace } from 'vscode';
import type { WorkspaceEngine } from '../../engine/worker/protocol';
import type { EditorText } from '../../workspace/live/host';
import { pathOf } from '../file-system';
import { learnerSettings } from './rules';

/** What the engine is told of a file that is open. */
export function openDocument(path: string, length: number): Promise<EditorText | undefined> {
  const document = workspace.textDocuments.find(({ uri }) => pathOf(uri) === path);
  return Promise.resolve(document && { text: document.getText().slice(0, length), language: document.languageId });
}

/** Tells the engine of the editor's settings and events, once something is being written. */
export class WorkspaceLearning {
  private focused: TextDocument | undefined;
  private focusing: Promise<void> | undefined;
  private listeners: Disposable | undefined;

  constructor(private readonly engine: WorkspaceEngine) {}

  /** Resolves when the layer holds no copy of the document. */
  async focus(document: TextDocument): Promise<void> {
    this.listeners ??= this.start();
    if (document !== this.focused) {
      this.focused = document;
      this.focusing = this.engine.focus(pathOf(document.uri));
    }
    await this.focusing;
  }

  dispose(): void {
    this.listeners?.dispose();
  }

  private start(): Disposable {
    const { engine } = this;
    const configure = () => engine.learnFrom(learnerSettings());
    const changed = (uri: Uri) => engine.fileChanged(pathOf(uri));
    const edited = (document: TextDocument) => document !== this.focused && engine.fileEdited(pathOf(document.uri));
    const watcher = workspace.createFileSystemWatcher('**/*');
    configure();
    return Disposable.from(
      workspace.onDidChangeWorkspaceFolders(configure),
      workspace.onDidChangeConfiguration(configure),
      workspace.onDidGrantWorkspaceTrust(configure),
      extensions.onDidChange(configure),
      window.onDidChangeWindowState(({ focused }) => focused && engine.checkRules()),
      watcher,
      watcher.onDidCreate(changed),
      watcher.onDidChange(changed),
      watcher.onDidDelete(changed),
      // Not every file system can be watched, but the editor always tells of what it does itself.
      workspace.onDidSaveTextDocument(({ uri }) => changed(uri)),
      workspace.onDidDeleteFiles(({ files }) => files.forEach(changed)),
      workspace.onDidRenameFiles(({ files }) => files.forEach(({ oldUri, newUri }) => [oldUri, newUri].map(changed))),
      workspace.onDidChangeTextDocument(
        ({ document, contentChanges }) => contentChanges.length > 0 && edited(document),
      ),
      workspace.onDidOpenTextDocument(edited),
      workspace.onDidCloseTextDocument(edited),
    );
  }
}
