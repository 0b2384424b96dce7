import { Disposable, type TextDocument, Uri, type WebviewPanel, window } from 'vscode';
import type { TextInMemory } from '../../analyze/requests';
import { Host } from '../../explorer/host';
import { pageOf } from '../../explorer/html';
import type { Call, PageChoices, HostMessage, Offered } from '../../explorer/protocol';
import { syntaxOf } from '../../text/file-types';
import { nameOf, textOf } from '../files';
import { modelFileAt } from '../models/in-use';
import type { Session } from '../session';
import { Catalogue, pathsOf } from './catalogue';

const copyOf = (document: TextDocument): TextInMemory => ({
  name: nameOf(document.uri),
  text: document.getText(),
  syntax: syntaxOf(document.languageId, document.uri.path),
  path: pathsOf([document.uri]).at(0),
});

async function pick(kind: 'files' | 'folder'): Promise<string[]> {
  const canSelectFolders = kind === 'folder';
  const options = { canSelectFolders, canSelectFiles: !canSelectFolders, canSelectMany: true, openLabel: 'Add' };
  const picked = (await window.showOpenDialog(options)) ?? [];
  const paths = pathsOf(picked);
  if (paths.length < picked.length) void window.showErrorMessage('Foreword: only files on a disk can be analyzed.');
  return paths;
}

/** The explorer's page in an editor tab. */
export class ExplorerPanel {
  private readonly host: Host;
  private readonly catalogue: Catalogue;
  /** The last document to have had the focus, which the panel takes from it. */
  private document = (window.activeTextEditor ?? window.visibleTextEditors.find(({ viewColumn }) => viewColumn))
    ?.document;
  private told: PageChoices | undefined;
  private open = true;

  constructor(
    private readonly session: Session,
    readonly panel: WebviewPanel,
  ) {
    this.catalogue = new Catalogue(session);
    this.host = new Host({
      pick,
      choices: () => this.choices(),
      engine: () => session.engine(),
      modelFile: (id) => modelFileAt(Uri.parse(id)),
      modelFiles: async () =>
        (await session.installed.list())
          .filter(({ speaks }) => speaks)
          .map(({ name, uri }) => ({ name, path: uri.fsPath })),
      openDocument: () => (this.document && !this.document.isClosed ? copyOf(this.document) : undefined),
      analyzer: () => this.catalogue.analyzer(),
      post: (message) => this.post(message),
    });
    const refresh = () => void this.refreshChoices();
    const listeners = Disposable.from(
      this.host,
      session.changes.event(refresh),
      this.panel.webview.onDidReceiveMessage((call: Call) => this.host.answer(call)),
      this.panel.onDidChangeViewState(({ webviewPanel }) => webviewPanel.active && refresh()),
      window.onDidChangeActiveTextEditor((editor) => {
        if (editor?.viewColumn === undefined) return;
        this.document = editor.document;
        if (this.panel.visible) refresh();
      }),
    );
    this.panel.onDidDispose(() => {
      this.open = false;
      listeners.dispose();
    });
  }

  async load(): Promise<void> {
    const read = (name: string) => textOf(Uri.joinPath(this.session.context.extensionUri, 'dist', name));
    const html = await pageOf({ script: await read('explorer.js'), style: await read('explorer.css') });
    if (this.open) this.panel.webview.html = html;
  }

  showCursor(document: TextDocument, offset: number, offered: Offered): void {
    this.host.showCursor(copyOf(document), offset, offered);
  }

  private async choices(): Promise<PageChoices> {
    return (this.told = {
      ...(await this.catalogue.list()),
      document: this.document && nameOf(this.document.uri),
      analyzes: !!this.session.platform.loadAnalyzer,
    });
  }

  /** The page redraws its buttons when told, which would lose the very click that gave it the focus. */
  private async refreshChoices(): Promise<void> {
    const before = JSON.stringify(this.told);
    const choices = await this.choices();
    if (JSON.stringify(choices) !== before) this.post({ choices });
  }

  private post(message: HostMessage): void {
    if (this.open) void this.panel.webview.postMessage(message);
  }
}
