import { LiteralCounts } from '../literals/counts';
import { literalsIn } from '../literals/find';
import { CHUNK_SIZE, ChunkList, chunksOf, type Chunk, type Position } from './chunks';
import { grammars } from './prose';
import { AHEAD, BEHIND, hides, isSameState, Reader } from './reader';
import { BREAK, type Edit, MARKUP, type Place, type Syntax } from './view';

/** The characters that one call of `read` reads or removes. */
const SLICE_SIZE = 8192;

/** The smallest edit that turns `before` into `after`, which both start at `offset`. */
function difference(before: string, after: string, offset: number): Edit {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before.charCodeAt(head) === after.charCodeAt(head)) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: offset + head, to: offset + before.length - tail, text: after.slice(head, after.length - tail) };
}

/**
 * A text whose prose view the caller keeps a copy of. An edit makes the chunks that can see it stale. Reading them
 * again goes on down the document only for as long as it changes the state in which the next chunk starts.
 */
export class ProseDocument {
  length = 0;
  /** Of the part that has been read. */
  readonly literals = new LiteralCounts();
  private readonly chunks = new ChunkList();
  private firstStale: Position | undefined;
  private staleCount = 0;

  constructor(readonly syntax: Syntax) {}

  /** The offset up to which the caller's copy is current, and lines up with the source. */
  get readTo(): number {
    return this.firstStale?.start ?? this.length;
  }

  /** About how many characters are waiting to be read. */
  get backlog(): number {
    return this.staleCount * CHUNK_SIZE;
  }

  get text(): string {
    return this.source(0, this.length);
  }

  source(from: number, to: number): string {
    return this.chunks.slice(from, to);
  }

  /** The source up to `readTo`, with an ellipsis in place of each secret. */
  sourceWithoutSecrets(from: number, to: number): string {
    let text = '';
    let at = from;
    for (let { index, start } = this.chunks.find(from); start < to; start += this.chunks.at(index++)!.text.length) {
      for (const span of this.chunks.at(index)!.spans ?? []) {
        if (span.place !== 'secret' || start + span.to <= at || start + span.from >= to) continue;
        if (start + span.from > at) text += `${this.source(at, start + span.from)}…`;
        at = start + span.to;
      }
    }
    return at < to ? text + this.source(at, to) : text;
  }

  edit({ from, to, text }: Edit): void {
    const { chunks } = this;
    const first = chunks.find(from - AHEAD);
    const touched = chunks.between(first, chunks.find(to + BEHIND));
    const source = touched.map((chunk) => chunk.text).join('');
    const view = touched.map((chunk) => chunk.view).join('');
    const edited = source.slice(0, from - first.start) + text + source.slice(to - first.start);
    const fresh = chunksOf(edited, view, touched[0].state);
    chunks.replace(first, touched.length, fresh);
    for (const { literals = [] } of touched) this.literals.add(literals, -1);
    this.staleCount += fresh.length - touched.filter((chunk) => !chunk.spans).length;
    this.length += edited.length - source.length;
    if (!this.firstStale || first.index <= this.firstStale.index) this.firstStale = first;
  }

  /** Does a slice of the outstanding work. Returns an edit to the caller's copy, or nothing once that is current. */
  read(): Edit | undefined {
    const first = this.firstStale;
    if (!first) return undefined;
    let { index, start } = first;
    let before = '';
    let after = '';
    while (this.isStale(index) && Math.max(before.length, after.length) < SLICE_SIZE) {
      before += this.readChunk({ index, start });
      const { view } = this.chunks.at(index)!;
      after += view;
      start += view.length;
      if (view === '' && this.chunks.count > 1) this.chunks.replace({ index, start }, 1, []);
      else index++;
    }
    while (this.staleCount > 0 && !this.isStale(index)) start += this.chunks.at(index++)!.text.length;
    this.firstStale = this.staleCount > 0 ? { index, start } : undefined;
    return before === after && !this.firstStale ? undefined : difference(before, after, first.start);
  }

  /** What a cursor is in, for offsets up to `readTo`. */
  placeAt(offset: number): Place {
    const { index, start } = this.chunks.find(offset);
    const at = offset - start;
    return this.chunks.at(index)!.spans?.find(({ from, to }) => from < at && at <= to)?.place ?? 'prose';
  }

  /** Whether the character before an offset belongs to a block that is not prose, or to markup. */
  isMasked(offset: number): boolean {
    const { index, start } = this.chunks.find(offset);
    return [BREAK, MARKUP].includes(this.chunks.at(index)!.view[offset - start - 1]);
  }

  private isStale(index: number): boolean {
    const chunk = this.chunks.at(index);
    return chunk !== undefined && !chunk.spans;
  }

  private invalidate(chunk: Chunk): void {
    if (chunk.spans) this.staleCount++;
    this.literals.add(chunk.literals ?? [], -1);
    chunk.spans = chunk.literals = undefined;
  }

  /** Brings a stale chunk up to date, and returns the view that it replaces. */
  private readChunk(position: Position): string {
    const { index, start } = position;
    const chunk = this.chunks.at(index)!;
    const behind = Math.min(BEHIND, start);
    const text = this.source(start - behind, start + chunk.text.length + AHEAD);
    const reader = new Reader(grammars[this.syntax], text, behind, chunk.state);
    const view = reader.readTo(behind + chunk.text.length);
    const outdated = chunk.view + this.takeFrom(index + 1, view.length - chunk.text.length);
    const { spans } = reader;
    const isHidden = (at: number) =>
      spans.some((span) => span.from <= at - behind && at - behind < span.to && hides(span));
    const literals = literalsIn({ source: text, start: behind, view, isHidden });
    this.literals.add(literals, 1);
    this.chunks.replace(position, 1, [
      { text: text.slice(behind, reader.at), view, state: chunk.state, spans, literals },
    ]);
    this.staleCount--;
    const next = this.chunks.at(index + 1);
    if (next && !isSameState(next.state, reader.state)) {
      next.state = reader.state;
      this.invalidate(next);
    }
    return outdated;
  }

  /** Takes the text that a chunk's last step ran into away from the chunks after it, and returns its view. */
  private takeFrom(index: number, length: number): string {
    let view = '';
    // What is left of a view, after a deletion, keeps the views behind it where they are.
    for (let adjoins = true; length > 0;) {
      const chunk = this.chunks.at(index++)!;
      const taken = Math.min(length, chunk.text.length);
      if (adjoins) {
        view += chunk.view.slice(0, taken);
        chunk.view = chunk.view.slice(taken);
        adjoins = chunk.view === '';
      }
      chunk.text = chunk.text.slice(taken);
      this.invalidate(chunk);
      length -= taken;
    }
    return view;
  }
}
