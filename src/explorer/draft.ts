import { LiveDocument } from '../predict/document';
import type { Syntax } from '../text/prose/view';

/** The most of the text before a cursor that is put up for editing. */
const PHRASE_LENGTH = 200;

/** A private copy of a document, in which the phrase before the cursor can be rewritten. */
export class Draft {
  readonly document: LiveDocument;
  private readonly start: number;
  private written: string;

  constructor(syntax: Syntax = 'markdown', text = '', cursor = 0) {
    this.document = new LiveDocument(syntax, text);
    const near = text.slice(Math.max(0, cursor - PHRASE_LENGTH), cursor);
    const line = near.slice(near.lastIndexOf('\n') + 1);
    this.written = line.length < PHRASE_LENGTH ? line : line.slice(line.indexOf(' ') + 1);
    this.start = cursor - this.written.length;
  }

  get phrase(): string {
    return this.written;
  }

  get cursor(): number {
    return this.start + this.written.length;
  }

  /** Edits only from the first difference on, as typing does. */
  rewrite(phrase: string): void {
    let same = 0;
    while (same < phrase.length && phrase[same] === this.written[same]) same++;
    this.document.edit({ from: this.start + same, to: this.cursor, text: phrase.slice(same) });
    this.written = phrase;
  }
}
