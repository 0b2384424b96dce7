import { Disposable, Position, Range, type TextDocument, type TextDocumentChangeEvent, workspace } from 'vscode';
import { aborted, type Edit, type Engine } from '../engine/api';
import { syntaxOf } from '../text/file-types';
import { isServed } from './languages';

/** A long document is sent in pieces, since copying it whole would hold up every other extension. */
const PIECE_LENGTH = 1 << 18;

/** A document as an engine has it. */
export interface Copy {
  readonly engine: Engine;
  readonly id: string;
}

interface Mirror extends Copy {
  /** How much of the text has been sent. It is all of it from the time that `whole` resolves. */
  sent: number;
  whole?: Promise<void>;
}

const lengthOf = (document: TextDocument): number => document.offsetAt(new Position(document.lineCount, 0));

/** The engine's copy of each document that has been written in, kept current until it is closed or switched off. */
export class Documents {
  private readonly mirrors = new Map<TextDocument, Mirror>();
  private opened = 0;
  private readonly listeners = Disposable.from(
    workspace.onDidChangeTextDocument((event) => this.follow(event)),
    // A change of language closes the document too.
    workspace.onDidCloseTextDocument((document) => this.forget(document)),
    workspace.onDidChangeConfiguration(() => {
      for (const document of this.mirrors.keys()) if (!isServed(document)) this.forget(document);
    }),
  );

  get size(): number {
    return this.mirrors.size;
  }

  /** Resolves when the engine has the whole text. An engine that has been started again gets it anew. */
  async copyIn(engine: Engine, document: TextDocument): Promise<Copy> {
    if (document.isClosed) throw aborted('The document is closed.');
    let mirror = this.mirrors.get(document);
    if (mirror?.engine !== engine) {
      this.mirrors.set(document, (mirror = { engine, id: `document ${this.opened++}`, sent: 0 }));
      mirror.whole = this.send(document, mirror);
    }
    await mirror.whole;
    if (this.mirrors.get(document) !== mirror) throw aborted('The document is closed.');
    return mirror;
  }

  forget(document: TextDocument): void {
    const mirror = this.mirrors.get(document);
    this.mirrors.delete(document);
    // An engine that has stopped has closed it already.
    mirror?.engine.close(mirror.id).catch(() => {});
  }

  dispose(): void {
    this.listeners.dispose();
    this.mirrors.clear();
  }

  private async send(document: TextDocument, mirror: Mirror): Promise<void> {
    const { engine, id } = mirror;
    await engine.open(id, { syntax: syntaxOf(document.languageId, document.uri.path) });
    while (this.mirrors.get(document) === mirror && mirror.sent < lengthOf(document)) {
      const from = mirror.sent;
      const text = document.getText(new Range(document.positionAt(from), document.positionAt(from + PIECE_LENGTH)));
      mirror.sent += text.length;
      await engine.edit(id, [{ from, to: from, text }]);
    }
    mirror.sent = Infinity;
  }

  private follow({ document, contentChanges }: TextDocumentChangeEvent): void {
    const mirror = this.mirrors.get(document);
    if (!mirror || contentChanges.length === 0) return;
    const edits: Edit[] = [];
    for (const { rangeOffset: from, rangeLength, text } of contentChanges) {
      // What has not been sent yet will be, as it is by then.
      if (from >= mirror.sent) continue;
      const to = Math.min(from + rangeLength, mirror.sent);
      edits.push({ from, to, text });
      mirror.sent += text.length - (to - from);
    }
    mirror.engine.edit(mirror.id, edits).catch(() => this.mirrors.get(document) === mirror && this.forget(document));
  }
}
