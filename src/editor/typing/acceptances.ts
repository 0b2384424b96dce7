import {
  type Disposable,
  EventEmitter,
  type Position,
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  workspace,
} from 'vscode';

export interface Acceptance {
  readonly document: TextDocument;
  /** Where the accepted text ends. */
  readonly end: number;
  /** How many characters it added. */
  readonly added: number;
  readonly endsInAddedSpace: boolean;
}

interface Offered {
  readonly document: TextDocument;
  readonly start: number;
  readonly texts: readonly string[];
  readonly spaced: boolean;
}

/** Tells from the edits when a suggestion is taken, since the editor does not report one that is taken word by word. */
export class Acceptances implements Disposable {
  private readonly emitter = new EventEmitter<Acceptance>();
  readonly onDidAccept = this.emitter.event;
  private readonly offers = new Map<'ghost text' | 'list', Offered>();
  private readonly listener = workspace.onDidChangeTextDocument((event) => this.follow(event));

  /** `texts` would each stand from `start` on. */
  offer(
    by: 'ghost text' | 'list',
    document: TextDocument,
    start: Position,
    texts: readonly string[],
    spaced: boolean,
  ): void {
    // The editor keeps showing ghost text that is being typed through, even if it is not offered again.
    if (texts.length > 0) this.offers.set(by, { document, start: document.offsetAt(start), texts, spaced });
  }

  dispose(): void {
    this.listener.dispose();
    this.emitter.dispose();
  }

  private follow({ document, contentChanges, reason }: TextDocumentChangeEvent): void {
    const [change] = contentChanges;
    if (contentChanges.length !== 1 || reason !== undefined || change.text.length < 2) return;
    const end = change.rangeOffset + change.text.length;
    for (const { start, texts, spaced, ...offered } of this.offers.values()) {
      const isWithin = start <= change.rangeOffset && texts.some(({ length }) => end - start <= 2 * length);
      if (offered.document !== document || !isWithin) continue;
      const written = document
        .getText(new Range(document.positionAt(start), document.positionAt(end)))
        .replaceAll('\r', '');
      if (!texts.some((text) => text.startsWith(written))) continue;
      const added = change.text.length - change.rangeLength;
      return this.emitter.fire({ document, end, added, endsInAddedSpace: spaced && texts.includes(written) });
    }
  }
}
