import type { ProseDocument } from '../../text/prose/document';

/** After this many ghost texts in a row that the writer typed away from, each further one raises the bar a step. */
const FORGIVEN = 3;
const STEP = 0.04;
const MOST_CAUTION = 0.2;

/** Remembers the ghost text last shown in a document, to hold it still and to notice when it is not wanted. */
export class Hold {
  private shown: { offset: number; text: string; before: string } | undefined;
  private misses = 0;

  /** What to add to the probability that new ghost text needs. */
  get caution(): number {
    return Math.min(MOST_CAUTION, STEP * Math.max(0, this.misses - FORGIVEN));
  }

  /** What is left of the ghost text, if the writer has typed nothing but its start since. */
  remainder(prose: ProseDocument, offset: number): string | undefined {
    const { shown } = this;
    if (!shown) return undefined;
    const advance = offset - shown.offset;
    if (advance > 0 && advance <= shown.text.length + 1 && textBefore(prose, shown.offset) === shown.before) {
      const typed = prose.source(shown.offset, offset);
      if (shown.text.startsWith(typed) && typed !== shown.text) return shown.text.slice(advance);
      this.misses = typed.startsWith(shown.text) ? 0 : this.misses + 1;
    }
    this.shown = undefined;
    return undefined;
  }

  show(prose: ProseDocument, offset: number, text: string): void {
    this.shown = { offset, text, before: textBefore(prose, offset) };
  }
}

const textBefore = (prose: ProseDocument, offset: number) => prose.source(Math.max(0, offset - 32), offset);
