import { Disposable, extensions, type TextDocument, type Uri, window, workspace } from 'vscode';
import type { OpenDocument, WorkspaceLearner } from '../../workspace/live/learner';
import { pathOf } from '../file-system';
import { learnerSettings } from './rules';

/** The learner's calls. It may be on another thread. */
type Learner = {
  [Call in 'configure' | 'changed' | 'edited' | 'focus' | 'checkRules' | 'settled']: (
    ...input: Parameters<WorkspaceLearner[Call]>
  ) => unknown;
};

/** What the learner is told of a file that is open. */
export function openDocument(path: string, length: number): Promise<OpenDocument | undefined> {
  const document = workspace.textDocuments.find(({ uri }) => pathOf(uri) === path);
  return Promise.resolve(document && { text: document.getText().slice(0, length), language: document.languageId });
}

/** Tells the learner of the editor's settings and events, once something is being written. */
export class WorkspaceLearning {
  private focused: TextDocument | undefined;
  private focusing: unknown;
  private listeners: Disposable | undefined;

  constructor(private readonly learner: Learner) {}

  /** Resolves when the layer holds no copy of the document. */
  async focus(document: TextDocument): Promise<void> {
    this.listeners ??= this.start();
    if (document !== this.focused) {
      this.focused = document;
      this.focusing = this.learner.focus(pathOf(document.uri));
    }
    await this.focusing;
  }

  async settled(): Promise<void> {
    await this.learner.settled();
  }

  dispose(): void {
    this.listeners?.dispose();
  }

  private start(): Disposable {
    const { learner } = this;
    const configure = () => learner.configure(learnerSettings());
    const changed = (uri: Uri) => learner.changed(pathOf(uri));
    const edited = (document: TextDocument) => document !== this.focused && learner.edited(pathOf(document.uri));
    const watcher = workspace.createFileSystemWatcher('**/*');
    configure();
    return Disposable.from(
      workspace.onDidChangeWorkspaceFolders(configure),
      workspace.onDidChangeConfiguration(configure),
      workspace.onDidGrantWorkspaceTrust(configure),
      extensions.onDidChange(configure),
      window.onDidChangeWindowState(({ focused }) => focused && learner.checkRules()),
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
