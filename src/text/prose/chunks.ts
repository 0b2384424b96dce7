import type { Literal } from '../literals/literal';
import { FIRST_STATE, type Span, type State } from './reader';

/** A stretch of a document that can be read on its own. */
export interface Chunk {
  text: string;
  /** The part of the caller's copy that stands for `text`. While the chunk is stale, their lengths may differ. */
  view: string;
  state: State;
  /** Missing while the chunk is stale. */
  spans: readonly Span[] | undefined;
  /** Those that start in it, unless it is stale. */
  literals?: readonly Literal[];
}

/** A chunk's index in its list, and the offset of its text in the document. */
export interface Position {
  readonly index: number;
  readonly start: number;
}

export const CHUNK_SIZE = 512;

/** Cuts a text and its outdated view into chunks. A long deletion leaves chunks with a view and no text. */
export function chunksOf(text: string, view: string, state: State): Chunk[] {
  const count = Math.max(1, Math.floor(Math.max(text.length, view.length) / CHUNK_SIZE));
  return Array.from({ length: count }, (_, index) => {
    const from = index * CHUNK_SIZE;
    const to = index === count - 1 ? undefined : from + CHUNK_SIZE;
    return { text: text.slice(from, to), view: view.slice(from, to), state, spans: undefined };
  });
}

/** A text in chunks. Look-ups start from the last one, since a writer stays in one place. */
export class ChunkList {
  private chunks: Chunk[] = [{ text: '', view: '', state: FIRST_STATE, spans: [] }];
  private last: Position = { index: 0, start: 0 };

  get count(): number {
    return this.chunks.length;
  }

  at(index: number): Chunk | undefined {
    return this.chunks[index];
  }

  /** The chunk that holds the character before `offset`, or else the first. */
  find(offset: number): Position {
    const { chunks } = this;
    let { index, start } = this.last;
    while (index > 0 && start >= offset) start -= chunks[--index].text.length;
    while (index < chunks.length - 1 && start + chunks[index].text.length < offset)
      start += chunks[index++].text.length;
    return (this.last = { index, start });
  }

  between(first: Position, last: Position): Chunk[] {
    return this.chunks.slice(first.index, last.index + 1);
  }

  slice(from: number, to: number): string {
    let text = '';
    for (let { index, start } = this.find(from); start < to && index < this.chunks.length; index++) {
      const chunk = this.chunks[index];
      text += chunk.text.slice(Math.max(0, from - start), to - start);
      start += chunk.text.length;
    }
    return text;
  }

  replace(first: Position, count: number, chunks: Chunk[]): void {
    // Spreading a long paste into `splice` would overflow the stack.
    if (chunks.length < 1000) this.chunks.splice(first.index, count, ...chunks);
    else this.chunks = this.chunks.slice(0, first.index).concat(chunks, this.chunks.slice(first.index + count));
    this.last = first.index < this.chunks.length ? first : { index: 0, start: 0 };
  }
}
