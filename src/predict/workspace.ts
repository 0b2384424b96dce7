import { Scanner } from '../text/scanner';
import { START } from '../text/tokens';
import { Concordance, NO_TEXT } from './layers/concordance';

/** The layer's budget: about 100 MB of memory, and 10 MB of prose. */
export const WORKSPACE_TOKENS = 2_000_000;
/** A spelling costs as much memory as ten tokens, so word lists and logs meet this budget first. */
const WORKSPACE_SPELLINGS = 150_000;

/** Counts of the workspace's prose files, in memory only. */
export class WorkspaceLayer {
  readonly capacity = WORKSPACE_TOKENS;
  private counted: Concordance | undefined;
  private readonly files = new Map<string, { last: number; tokens: number }>();

  get concordance(): Concordance {
    return this.counted ?? NO_TEXT;
  }

  get size(): number {
    return this.counted?.size ?? 0;
  }

  get full(): boolean {
    return this.size >= WORKSPACE_TOKENS || (this.counted?.lexicon.size ?? 0) >= WORKSPACE_SPELLINGS;
  }

  /** Sets the layer's memory aside. That can set off the garbage collector, so a paced caller makes it a step of its own. */
  reserve(): Concordance {
    return (this.counted ??= new Concordance(WORKSPACE_TOKENS + 1));
  }

  /** Appends a piece of a file's prose view, cut at white space, for as long as there is room. */
  add(key: string, view: string): void {
    if (this.full) return;
    const concordance = this.reserve();
    const file = this.files.get(key) ?? { last: concordance.insert(concordance.origin, START), tokens: 1 };
    this.files.set(key, file);
    for (const scanner = new Scanner(view); !this.full && scanner.next(); file.tokens++) {
      file.last = concordance.insert(file.last, scanner.symbol ?? scanner.text);
    }
  }

  remove(key: string): void {
    const file = this.files.get(key);
    if (!file) return;
    for (; file.tokens > 0; file.tokens--) file.last = this.counted!.remove(file.last);
    this.files.delete(key);
  }

  clear(): void {
    this.files.clear();
    this.counted = undefined;
  }
}
