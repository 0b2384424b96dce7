import { Disposable, type LogOutputChannel, type TextDocument, type TextDocumentChangeEvent, workspace } from 'vscode';
import { LiveDocument } from '../predict/document';
import { syntaxOf } from '../text/file-types';
import { isServed } from './languages';
import { pace } from './pace';

interface Mirror {
  readonly live: LiveDocument;
  reading?: Promise<void>;
}

/** The predictor's copy of each document that has been written in, kept current until it is closed or switched off. */
export class Documents {
  private readonly mirrors = new Map<TextDocument, Mirror>();
  private readonly listeners = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.follow(event)),
    // A change of language closes the document too.
    workspace.onDidCloseTextDocument((document) => this.forget(document)),
    workspace.onDidChangeConfiguration(() => {
      for (const document of this.mirrors.keys()) if (!isServed(document)) this.forget(document);
    }),
  );

  constructor(private readonly log: LogOutputChannel) {}

  get size(): number {
    return this.mirrors.size;
  }

  has(document: TextDocument): boolean {
    return this.mirrors.has(document);
  }

  liveOf(document: TextDocument): LiveDocument {
    let mirror = this.mirrors.get(document);
    if (!mirror) {
      mirror = { live: new LiveDocument(syntaxOf(document.languageId, document.uri.path), document.getText()) };
      if (!document.isClosed) this.mirrors.set(document, mirror);
      void this.read(document);
    }
    return mirror.live;
  }

  /** Reads what is unread in the background, and resolves when nothing is. */
  async read(document: TextDocument): Promise<void> {
    const mirror = this.mirrors.get(document);
    if (mirror) await (mirror.reading ??= this.catchUp(document, mirror));
  }

  forget(document: TextDocument): void {
    this.mirrors.delete(document);
  }

  dispose(): void {
    this.listeners.dispose();
    this.mirrors.clear();
  }

  private follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    const live = this.mirrors.get(document)?.live;
    if (!live) return;
    // Each change's offsets hold once the changes before it have been made.
    for (const { rangeOffset: from, rangeLength, text } of contentChanges) {
      live.edit({ from, to: from + rangeLength, text });
    }
    void this.read(document);
  }

  private async catchUp(document: TextDocument, mirror: Mirror): Promise<void> {
    try {
      do await pace();
      while (this.mirrors.get(document) === mirror && mirror.live.catchUp());
    } catch (error) {
      this.log.error(error as Error);
      this.forget(document);
    }
    mirror.reading = undefined;
  }
}
