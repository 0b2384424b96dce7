import { ProseDocument } from '../prose/document';
import { BREAK, type Edit, type Place } from '../prose/view';
import type { SourceGrammar } from './grammars';
import { SourceLines } from './lines';

/** A source file as a text of its comments alone, each at its own offset. Nothing that reads its prose sees its code. */
export class SourceDocument extends ProseDocument {
  readonly lines: SourceLines;

  constructor(grammar: SourceGrammar) {
    super('comments');
    this.lines = new SourceLines(grammar);
  }

  override get readTo(): number {
    return Math.min(super.readTo, this.lines.readTo);
  }

  override get backlog(): number {
    return super.backlog + (this.lines.readTo < Infinity ? 1 + this.lines.staleLength : 0);
  }

  override get text(): string {
    return this.lines.text;
  }

  /** Without the filling that stands for code and markers. */
  override sourceWithoutSecrets(from: number, to: number): string {
    return super.sourceWithoutSecrets(from, to).replace(/\s*\n\s*/g, (gap) => (/\n[^]*\n/.test(gap) ? '\n\n' : ' '));
  }

  override edit(edit: Edit): void {
    this.lines.edit(edit);
    super.edit({ ...edit, text: BREAK.repeat(edit.text.length) });
  }

  override read(): Edit | undefined {
    const comments = this.lines.read();
    if (comments && comments.text !== this.source(comments.from, comments.to)) super.edit(comments);
    return super.read();
  }

  override placeAt(offset: number): Place {
    const place = this.lines.placeAt(offset);
    return place === 'prose' ? super.placeAt(offset) : place;
  }

  override isMasked(offset: number): boolean {
    return this.lines.placeAt(offset) !== 'prose' || super.isMasked(offset);
  }
}
