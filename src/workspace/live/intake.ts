import type { Shared } from '../../text/private/share';
import { BREAK } from '../../text/prose/view';
import { parentOf } from '../paths';
import type { Note } from './listing';
import { remotenessFrom } from './priority';

/** Where the workspace's prose is counted. */
export interface ProseSink {
  /** In tokens. */
  readonly size: number;
  readonly capacity: number;
  readonly full: boolean;
  reserve(): unknown;
  add(key: string, view: string, document: string, modified: number): void;
  addLiterals(key: string, literals: Shared['literals']): void;
  remove(key: string): void;
  clear(): void;
}

/** Each piece has a key of its own in the layer, so that removing a long note can be paced as adding it is. */
const PIECE_LENGTH = 1 << 13;

/** About half a minute's work. Of a workspace with more source than this, the nearest is read. */
const SOURCE_BYTES = 5e6;

interface IntakeEntry {
  note: Note;
  readonly pieces: string[];
  /** Whether its pieces are those of its present text. */
  state: 'stale' | 'reading' | 'current';
  remoteness: number;
}

function* piecesOf(view: string): Iterable<string> {
  for (let from = 0; from < view.length;) {
    const piece = view.slice(from, from + PIECE_LENGTH);
    const cut = [piece.lastIndexOf(BREAK), piece.lastIndexOf(' ')].find((at) => at > 0);
    const length = piece.length < PIECE_LENGTH ? piece.length : (cut ?? PIECE_LENGTH);
    yield piece.slice(0, length);
    from += length;
  }
}

/** Keeps in the workspace layer the notes that matter most, and never the one that is being written. */
export class Intake {
  private readonly entries = new Map<string, IntakeEntry>();
  private focused: string | undefined;
  private pieceCount = 0;

  constructor(
    private readonly layer: ProseSink,
    private readonly sharedOf: (note: Note) => Promise<Shared>,
    private readonly pause: () => Promise<void>,
    private readonly signal: AbortSignal,
  ) {}

  /** Takes a new or changed note, and returns whether the layer must be filled anew because of it. */
  set(note: Note): boolean {
    const entry = this.entries.get(note.path) ?? { note, pieces: [], state: 'stale', remoteness: 0 };
    this.entries.set(note.path, Object.assign(entry, { note, state: 'stale' }));
    return entry !== this.focusedEntry;
  }

  /** Likewise for a file that was opened, edited or closed, if it is a note. */
  touch(path: string): boolean {
    const note = this.entries.get(path)?.note;
    return note !== undefined && this.set({ ...note, modified: Date.now() });
  }

  async delete(path: string): Promise<void> {
    const entry = this.entries.get(path);
    this.entries.delete(path);
    if (entry) await this.drop(entry);
  }

  async focus(path: string): Promise<void> {
    this.focused = path;
    if (this.focusedEntry) await this.drop(this.focusedEntry);
  }

  /** Reads notes from the nearest on, making room by dropping the remotest, until `isOutdated`. */
  async fill(isOutdated: () => boolean): Promise<void> {
    const ranked = await this.ranked();
    const counted = ranked.filter(({ pieces }) => pieces.length > 0);
    let source = 0;
    for (const entry of ranked) {
      await this.pause();
      if (isOutdated() || this.signal.aborted) return;
      source += entry.note.sourceBytes;
      if (entry.state !== 'stale' || entry === this.focusedEntry) continue;
      if (entry.note.sourceBytes > 0 && source > SOURCE_BYTES) continue;
      await this.makeRoom(0, entry, counted);
      if (this.layer.full) return;
      if (this.entries.get(entry.note.path) === entry) await this.read(entry, counted);
    }
  }

  private get focusedEntry(): IntakeEntry | undefined {
    return this.focused === undefined ? undefined : this.entries.get(this.focused);
  }

  private async ranked(): Promise<IntakeEntry[]> {
    const remoteness = remotenessFrom(this.focused && parentOf(this.focused));
    // Sorting into tenths of a step, unlike `sort`, can be paced.
    const tenths: IntakeEntry[][] = [];
    for (const entry of this.entries.values()) {
      if (entry.state === 'stale') await this.drop(entry);
      entry.remoteness = Math.round(10 * remoteness(entry.note));
      (tenths[entry.remoteness] ??= []).push(entry);
      await this.pause();
    }
    return tenths.flat();
  }

  private async read(entry: IntakeEntry, counted: IntakeEntry[]): Promise<void> {
    await this.drop(entry);
    if (entry === this.focusedEntry) return;
    entry.state = 'reading';
    this.layer.reserve();
    const { prose, literals } = await this.sharedOf(entry.note);
    for (const piece of piecesOf(prose)) {
      await this.makeRoom(piece.length, entry, counted);
      await this.pause();
      if (entry.state !== 'reading' || this.signal.aborted) return;
      entry.pieces.push(String(this.pieceCount++));
      this.layer.add(entry.pieces.at(-1)!, piece, entry.note.path, entry.note.modified);
      if (entry.pieces.length === 1) this.layer.addLiterals(entry.pieces[0], literals);
      // It may have been cut short, and is read again when there is more room.
      if (this.layer.full) entry.state = 'stale';
    }
    if (entry.state === 'reading') entry.state = 'current';
  }

  private async makeRoom(tokens: number, { remoteness }: IntakeEntry, counted: IntakeEntry[]): Promise<void> {
    const isTight = () => this.layer.full || this.layer.size + tokens > this.layer.capacity;
    while (isTight() && (counted.at(-1)?.remoteness ?? 0) > remoteness) await this.drop(counted.pop()!);
  }

  private async drop(entry: IntakeEntry): Promise<void> {
    entry.state = 'stale';
    while (entry.pieces.length > 0) {
      await this.pause();
      const key = entry.pieces.pop();
      if (key && !this.signal.aborted) this.layer.remove(key);
    }
  }
}
