import type { Edit } from '../../text/prose/view';
import { Scanner } from '../../text/scanner';
import { wordAround } from '../../text/word-around';
import { Concordance, GAP } from './concordance';
import { chunkEnd, CUT_REACH, startsWithSpace } from './cuts';
import { Preamble } from './preamble';
import { NONE } from './records';

/** Room is first made for this many tokens, and for one more in so many characters. */
const LEAST_CAPACITY = 1024;
const CHARACTERS_PER_TOKEN = 4;
/** A few milliseconds' work, and more text than a query looks back over. */
const CHUNKS_IN_A_SLICE = 32;

/** A piece of the view, cut where `chunkEnd` says, and its tokens in the concordance. */
interface TokenChunk {
  view: string;
  tokens: number;
  /** The position of its last token, if it has any. */
  last: number;
  previous: TokenChunk | undefined;
  next: TokenChunk | undefined;
}

/** What stands at the cursor. */
export interface Spot {
  /** The word under the cursor. */
  readonly from: number;
  readonly to: number;
  /** Its part before the cursor. */
  readonly typed: string;
  /** The position of the `GAP` that stands in for it. */
  readonly gap: number;
}

/** A document's prose view and its counts. An edit recounts only the chunks that it touches. */
export class CountedView {
  readonly concordance: Concordance;
  readonly preamble: Preamble;
  /** The word under this offset is not counted. */
  cursor = -1;
  /** The chunk last visited, and where it starts: the next edit is nearly always in it. */
  private chunk: TokenChunk = { view: '', tokens: 0, last: NONE, previous: undefined, next: undefined };
  private start = 0;
  /** The chunks that hold a gap: the cursor's, and those that it has left since they were counted. */
  private readonly gapped = new Map<TokenChunk, { readonly cursor: number; readonly gap: number }>();
  /** New chunks whose tokens are not in the concordance yet. */
  private readonly postponed = new Set<TokenChunk>();

  constructor(expectedLength: number) {
    this.concordance = new Concordance(LEAST_CAPACITY + Math.floor(expectedLength / CHARACTERS_PER_TOKEN));
    this.preamble = new Preamble(this.concordance);
  }

  /** With `postpone`, new text is left to `catchUp`, or to a cursor that comes near it. */
  edit({ from, to, text }: Edit, postpone = false): void {
    // A token depends on the text before it, so a chunk that the edit only borders on is recounted too.
    let chunk = this.seek(from);
    if (from - this.start < reachOf(chunk)) chunk = this.seek(this.start);
    let start = this.start;
    while (chunk.next && start + chunk.view.length - reachOf(chunk.next) <= to) this.absorb(chunk, chunk.next);
    const view = chunk.view.slice(0, from - start) + text + chunk.view.slice(to - start);
    for (let at = 0; ; chunk = this.appendTo(chunk)) {
      const cut = chunkEnd(view, at);
      chunk.view = view.slice(at, cut);
      if (postpone && at > 0) this.postponed.add(chunk);
      else this.recount(chunk, start);
      start += chunk.view.length;
      if ((at = cut) === view.length) break;
    }
  }

  /** Counts a slice of what was postponed, and returns whether there was any. */
  catchUp(): boolean {
    let count = 0;
    for (const chunk of this.postponed) {
      this.recount(chunk, Infinity);
      if (++count === CHUNKS_IN_A_SLICE) break;
    }
    return count > 0;
  }

  /** Puts the gap where the cursor is now, and describes that place. */
  focus(): Spot {
    const chunk = this.seek(this.cursor);
    const { cursor, start } = this;
    for (const other of this.gapped.keys()) if (other !== chunk) this.recount(other, Infinity);
    if (this.postponed.size > 0) this.countAbove(chunk);
    const { from, to, typed } = wordAt(chunk, cursor - start);
    // After a keystroke, the edit has put it there already.
    if (this.gapped.get(chunk)?.cursor !== cursor - start) this.recount(chunk, start);
    return { from: start + from, to: start + to, typed, gap: this.gapped.get(chunk)?.gap ?? NONE };
  }

  private countAbove({ previous: chunk }: TokenChunk): void {
    for (let count = 0; chunk && count < CHUNKS_IN_A_SLICE; count++, chunk = chunk.previous) {
      if (this.postponed.has(chunk)) this.recount(chunk, Infinity);
    }
  }

  /** Moves to the chunk that holds the character before an offset. */
  private seek(offset: number): TokenChunk {
    let { chunk, start } = this;
    while (chunk.previous && offset <= start) start -= (chunk = chunk.previous).view.length;
    for (; chunk.next && offset > start + chunk.view.length; chunk = chunk.next) start += chunk.view.length;
    this.start = start;
    return (this.chunk = chunk);
  }

  /** Hands a chunk's tokens and text to the one before it. */
  private absorb(chunk: TokenChunk, next: TokenChunk): void {
    chunk.view += next.view;
    chunk.tokens += next.tokens;
    if (next.tokens > 0) chunk.last = next.last;
    chunk.next = next.next;
    if (chunk.next) chunk.next.previous = chunk;
    this.gapped.delete(next);
    this.postponed.delete(next);
  }

  private appendTo(chunk: TokenChunk): TokenChunk {
    const added = { view: '', tokens: 0, last: NONE, previous: chunk, next: chunk.next };
    if (chunk.next) chunk.next.previous = added;
    return (chunk.next = added);
  }

  /** Brings the concordance in line with a chunk. */
  private recount(chunk: TokenChunk, start: number): void {
    const cursor = this.cursor - start;
    const gapped = cursor >= (chunk.previous ? 1 : 0) && cursor <= chunk.view.length;
    const written = scan(chunk, gapped ? wordAt(chunk, cursor) : undefined);
    const positions = this.replace(chunk, written);
    if (gapped) this.gapped.set(chunk, { cursor, gap: positions[written.indexOf(GAP)] });
    else this.gapped.delete(chunk);
    this.postponed.delete(chunk);
  }

  /** Changes only the tokens that differ, so that typing inside a word changes none. */
  private replace(chunk: TokenChunk, written: readonly string[]): number[] {
    const { concordance } = this;
    const positions = new Array<number>(written.length);
    const holds = (position: number, index: number) => concordance.formAt(position).written === written[index];
    let anchor = chunk.previous;
    while (anchor?.tokens === 0) anchor = anchor.previous;
    let position = anchor?.last ?? this.preamble.last;
    let [from, to, old] = [0, written.length, chunk.tokens];
    for (; old > 0 && from < to && holds(concordance.after(position), from); old--) {
      position = positions[from++] = concordance.after(position);
    }
    for (let last = chunk.last; old > 0 && from < to && holds(last, to - 1); old--, last = concordance.before(last)) {
      positions[--to] = last;
    }
    for (; old > 0; old--) concordance.remove(concordance.after(position));
    for (; from < to; from++) position = positions[from] = concordance.insert(position, written[from]);
    chunk.tokens = written.length;
    chunk.last = positions.at(-1) ?? NONE;
    return positions;
  }
}

/** How far the text on one side of a chunk's start bears on the tokens on the other side. */
const reachOf = ({ view }: TokenChunk): number => (startsWithSpace(view) ? 0 : CUT_REACH);

/** As much of the text before a chunk as its tokens depend on. */
const leadOf = (chunk: TokenChunk): string => chunk.previous?.view.slice(-Math.max(1, reachOf(chunk))) ?? '';

/** The word that a cursor touches, in offsets from the chunk's start. One that is too long to count may start before it. */
function wordAt(chunk: TokenChunk, cursor: number): Omit<Spot, 'gap'> {
  const lead = startsWithSpace(chunk.view) ? '' : leadOf(chunk);
  const view = lead + chunk.view;
  const { from, to } = wordAround(view, lead.length + cursor);
  return { from: from - lead.length, to: to - lead.length, typed: view.slice(from, lead.length + cursor) };
}

/** The tokens that start in a chunk, as written, with one `GAP` in place of whatever touches the hole. */
function scan(chunk: TokenChunk, hole = { from: Infinity, to: Infinity }): string[] {
  const lead = leadOf(chunk);
  const [before, after]: string[][] = [[], []];
  for (const scanner = new Scanner(lead + chunk.view); scanner.next();) {
    if (scanner.start < lead.length) continue;
    if (scanner.end - lead.length <= hole.from) before.push(scanner.symbol ?? scanner.text);
    else if (scanner.start - lead.length >= hole.to) after.push(scanner.symbol ?? scanner.text);
  }
  return hole.from === Infinity ? before : before.concat(GAP, after);
}
