import { Best } from '../ngram/best';
import { Identifiers, SEVERAL_DOCUMENTS } from '../text/private/identifiers';
import type { SharedLiteral } from '../text/private/share';
import { Scanner } from '../text/scanner';
import { CODE, START } from '../text/tokens';
import { Concordance, NO_TEXT } from './layers/concordance';
import { type Passage, PASSAGE_TOKENS, passageOf } from './layers/passage';
import { WorkspaceLiterals } from './verbatim/workspace-literals';

/** The layer's budget: about 100 MB of memory, and 10 MB of prose. */
const WORKSPACE_TOKENS = 2_000_000;
/** A spelling costs as much memory as ten tokens, so word lists and logs meet this budget first. */
const WORKSPACE_SPELLINGS = 150_000;
/** Enough to fill a passage, even if they are as short as commit messages. */
const PIECES_IN_A_PASSAGE = 16;

interface Piece {
  readonly document: string;
  readonly modified: number;
  /** The position of its last token. */
  last: number;
  tokens: number;
  readonly uses: Use[];
}

/** A word of an identifier. The concordance has `CODE` in its place until several documents have the identifier. */
interface Use {
  readonly identifier: TrackedIdentifier;
  readonly piece: Piece;
  readonly written: string;
  position: number;
}

interface TrackedIdentifier {
  readonly key: string;
  readonly usesByDocument: Map<string, Set<Use>>;
}

const isShared = ({ usesByDocument }: TrackedIdentifier): boolean => usesByDocument.size >= SEVERAL_DOCUMENTS;

/** Counts of the workspace's prose files, in memory only. */
export class WorkspaceLayer {
  readonly capacity = WORKSPACE_TOKENS;
  literals = new WorkspaceLiterals();
  private counted: Concordance | undefined;
  private readonly pieces = new Map<string, Piece>();
  private readonly identifiers = new Map<string, TrackedIdentifier>();
  private useCount = 0;
  private additions = 0;
  private lastPassage: { readonly version: number; readonly passage: Passage } | undefined;

  get concordance(): Concordance {
    return this.counted ?? NO_TEXT;
  }

  get size(): number {
    return this.counted?.size ?? 0;
  }

  get full(): boolean {
    // A use of an identifier costs about as much as a spelling.
    return this.size >= WORKSPACE_TOKENS || (this.counted?.lexicon.size ?? 0) + this.useCount >= WORKSPACE_SPELLINGS;
  }

  /** The ends of the documents that were changed last, the very last at the end. */
  get passage(): Passage {
    const { concordance } = this;
    if (this.lastPassage?.version === concordance.version) return this.lastPassage.passage;
    const latest = new Best<Piece>(PIECES_IN_A_PASSAGE, -Infinity);
    for (const piece of this.pieces.values()) latest.offer(piece, piece.modified);
    const written: string[] = [];
    for (const { last, tokens } of latest.items) {
      const end = Math.min(PASSAGE_TOKENS, written.length + tokens);
      for (let at = last; written.length < end; at = concordance.before(at))
        written.push(concordance.formAt(at).written);
    }
    return (this.lastPassage = { version: concordance.version, passage: passageOf(written.reverse()) }).passage;
  }

  /** Sets the layer's memory aside. That can set off the garbage collector, so a paced caller makes it a step of its own. */
  reserve(): Concordance {
    return (this.counted ??= new Concordance(WORKSPACE_TOKENS + 1));
  }

  /**
   * Appends a piece of `shareableProse`, cut at white space, for as long as there is room. A caller that keeps one
   * document under several keys must name the document, or it would count as several. Without `modified`, a later
   * document counts as newer.
   */
  add(key: string, view: string, document = key, modified = this.additions++): void {
    if (this.full) return;
    const concordance = this.reserve();
    const piece = this.pieces.get(key) ?? {
      document,
      modified,
      last: concordance.insert(concordance.origin, START),
      tokens: 1,
      uses: [],
    };
    this.pieces.set(key, piece);
    const identifiers = new Identifiers(view);
    for (const scanner = new Scanner(view); !this.full && scanner.next(); piece.tokens++) {
      const identifier = identifiers.keyAt(scanner);
      piece.last = concordance.insert(piece.last, identifier ? CODE : (scanner.symbol ?? scanner.text));
      // A slice would keep the whole view alive.
      if (identifier) this.addUse(piece, ...structuredClone<[string, string]>([identifier, scanner.text]));
    }
  }

  /** Keeps a document's literals for as long as the key. */
  addLiterals(key: string, literals: readonly SharedLiteral[]): void {
    this.literals.add(key, literals);
  }

  remove(key: string): void {
    this.literals.remove(key);
    const piece = this.pieces.get(key);
    if (!piece) return;
    for (const use of piece.uses) this.removeUse(use);
    for (; piece.tokens > 0; piece.tokens--) piece.last = this.counted!.remove(piece.last);
    this.pieces.delete(key);
  }

  clear(): void {
    this.literals = new WorkspaceLiterals();
    this.pieces.clear();
    this.identifiers.clear();
    this.useCount = 0;
    this.counted = this.lastPassage = undefined;
  }

  private addUse(piece: Piece, key: string, written: string): void {
    const identifier = this.identifiers.get(key) ?? { key, usesByDocument: new Map<string, Set<Use>>() };
    const use = { identifier, piece, written, position: piece.last };
    const { usesByDocument } = identifier;
    const wasShared = isShared(identifier);
    this.identifiers.set(key, identifier);
    usesByDocument.set(piece.document, (usesByDocument.get(piece.document) ?? new Set<Use>()).add(use));
    piece.uses.push(use);
    this.useCount++;
    if (wasShared) this.rewrite(use);
    else if (isShared(identifier)) this.rewriteAll(identifier);
  }

  private removeUse(use: Use): void {
    const { identifier, piece } = use;
    const { usesByDocument } = identifier;
    const wasShared = isShared(identifier);
    const uses = usesByDocument.get(piece.document)!;
    uses.delete(use);
    this.useCount--;
    if (uses.size === 0) usesByDocument.delete(piece.document);
    if (usesByDocument.size === 0) this.identifiers.delete(identifier.key);
    if (wasShared && !isShared(identifier)) this.rewriteAll(identifier);
  }

  private rewriteAll({ usesByDocument }: TrackedIdentifier): void {
    for (const uses of usesByDocument.values()) for (const use of uses) this.rewrite(use);
  }

  private rewrite(use: Use): void {
    const concordance = this.counted!;
    const isLast = use.piece.last === use.position;
    use.position = concordance.insert(concordance.remove(use.position), isShared(use.identifier) ? use.written : CODE);
    if (isLast) use.piece.last = use.position;
  }
}
