import { ProseDocument } from '../text/prose/document';
import type { Edit, Syntax } from '../text/prose/view';
import type { Concordance } from './layers/concordance';
import { CountedView, type Spot } from './layers/counted-view';
import { type History, historyAt } from './layers/history';

/** A query reads this many slices itself before it leaves the rest to the background. */
const SLICES_IN_A_QUERY = 8;

/** An open document: its text, which of it is prose, and the counts of that prose. */
export class LiveDocument {
  readonly prose: ProseDocument;
  /** The words under these are being typed too, so they are not learned. */
  otherCursors: readonly number[] = [];
  private readonly counted: CountedView;
  private focused: { offset: number; otherCursors: readonly number[]; spot: Spot } | undefined;
  private remembered: { version: number; gap: number; history: History } | undefined;

  constructor(syntax: Syntax, text = '') {
    this.prose = new ProseDocument(syntax);
    this.counted = new CountedView(text.length);
    if (text) this.prose.edit({ from: 0, to: 0, text });
  }

  get concordance(): Concordance {
    return this.counted.concordance;
  }

  edit(edit: Edit): void {
    this.prose.edit(edit);
    this.counted.cursors = [edit.from + edit.text.length];
    this.focused = undefined;
  }

  /** Reads and counts for a few milliseconds at most, and returns whether work may remain. */
  catchUp(): boolean {
    const change = this.prose.read();
    if (!change) return false;
    this.counted.edit(change);
    this.focused = undefined;
    return true;
  }

  /** What stands at the cursor, or undefined while the text above it has not been read. */
  focus(offset: number): Spot | undefined {
    const { focused, otherCursors, prose } = this;
    if (focused?.offset === offset && focused.otherCursors === otherCursors) return focused.spot;
    this.counted.cursors = [offset, ...otherCursors];
    for (let slices = 0; slices < SLICES_IN_A_QUERY && this.catchUp(); slices++);
    if (offset > prose.readTo) return undefined;
    this.counted.cursors = this.counted.cursors.filter((cursor) => cursor <= prose.readTo);
    this.focused = { offset, otherCursors, spot: this.counted.focus() };
    return this.focused.spot;
  }

  /** The same object for as long as only the word under the cursor changes. */
  historyAt({ gap }: Spot): History {
    const { version } = this.concordance;
    if (this.remembered?.version !== version || this.remembered.gap !== gap) {
      this.remembered = { version, gap, history: historyAt(this.concordance, gap) };
    }
    return this.remembered.history;
  }
}
