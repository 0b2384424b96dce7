import type { ProseDocument } from '../../text/prose/document';
import { type Ghost, textOfGhost } from '../suggestions';
import type { Prices } from './gain';

type Source = Pick<ProseDocument, 'source'>;

/** After this many ghost texts in a row that the writer typed away from, each further one makes a miss a step dearer. */
const FORGIVEN = 3;
const STEP = 0.2;
const MOST_CAUTION = 1;
/** Ghost text is let go when any of this many characters before it changes. */
const ANCHOR_LENGTH = 32;

/** Remembers the ghost text last shown in a document, to hold it still and to notice when it is not wanted. */
export class Hold {
  private shown: { offset: number; ghost: Ghost; text: string; before: string } | undefined;
  private misses = 0;

  /** The prices for new ghost text. */
  cautious(prices: Prices): Prices {
    const caution = Math.min(MOST_CAUTION, STEP * Math.max(0, this.misses - FORGIVEN));
    return { ...prices, miss: prices.miss * (1 + caution) };
  }

  /** What is left of the ghost text, if the writer has typed nothing but its start since. */
  remainder(prose: Source, offset: number): Ghost | undefined {
    const { shown } = this;
    if (!shown) return undefined;
    const advance = offset - shown.offset;
    if (advance > 0 && advance <= shown.text.length + 1 && textBefore(prose, shown.offset) === shown.before) {
      const typed = prose.source(shown.offset, offset);
      const isTaken = typed.startsWith(shown.text.trimEnd());
      if (!isTaken && shown.text.startsWith(typed)) return typedThrough(shown.ghost, advance);
      this.misses = isTaken ? 0 : this.misses + 1;
    }
    this.shown = undefined;
    return undefined;
  }

  show(prose: Source, offset: number, ghost: Ghost): void {
    this.shown = { offset, ghost, text: textOfGhost(ghost), before: textBefore(prose, offset) };
  }
}

const textBefore = (prose: Source, offset: number) => prose.source(Math.max(0, offset - ANCHOR_LENGTH), offset);

function typedThrough({ words }: Ghost, letters: number): Ghost {
  const left = words.map((word) => {
    const text = word.text.slice(Math.max(0, letters));
    letters -= word.text.length;
    return { ...word, text };
  });
  return { words: left.filter(({ text }) => text !== ''), held: true };
}
