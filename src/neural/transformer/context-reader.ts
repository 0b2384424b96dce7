import type { TokenCache, Work } from './token-cache';
import { Window } from './window';

/** After a jump, this many tokens are read at once, and a longer window behind them. */
const FIRST_WINDOW = 24;
const FRESH_WINDOW = 512;
/** A window that agrees with the middle of a text for fewer tokens may do so by chance. */
const LEAST_OVERLAP = 12;
/** A text's first tokens are about to be cut off, and a window that starts among them would not be found again. */
const MARGIN = 64;

/** Keeps a window in step with the text before the cursor, reading as little as it can. */
export class ContextReader {
  window: Window;
  private behind: { readonly window: Window; tokens: readonly number[] } | undefined;

  constructor(private readonly cache: TokenCache) {
    this.window = new Window(cache);
  }

  /**
   * Makes the window end as these tokens do. `isCut` says that they are not the start of the text. Unless it is
   * `patient`, the window may be short until `readBehind` has finished.
   */
  *follow(tokens: readonly number[], isCut: boolean, patient: boolean): Work {
    const { window } = this;
    let { from, kept } = window.align(tokens);
    const fresh = Math.min(FRESH_WINDOW, tokens.length - (isCut ? Math.min(MARGIN, tokens.length >> 1) : 0));
    const affordable = patient ? fresh : Math.min(fresh, FIRST_WINDOW);
    const isShort = () => tokens.length - from < fresh / 2;
    const isLost = (from > 0 && kept < LEAST_OVERLAP) || tokens.length - from - kept > affordable;
    if (isLost || (patient && isShort())) {
      this.forget();
      [from, kept] = [tokens.length - affordable, 0];
    }
    if (kept < window.length || kept === 0) window.truncate(kept);
    // What the last token predicted has been dropped if the window once went on from there.
    if (from + kept === tokens.length && !window.last.next) window.truncate(--kept);
    if (isShort()) this.behind ??= { window: new Window(this.cache), tokens: tokens.slice(-fresh) };
    for (let at = from + kept; at < tokens.length;) {
      at += window.append(tokens.slice(at));
      yield;
    }
    if (isCut) window.shorten(Math.max(fresh, tokens.length - MARGIN));
  }

  /** Reads one batch of the longer window, and says whether more remains. */
  readBehind(): boolean {
    const { behind } = this;
    if (!behind) return false;
    behind.tokens = behind.tokens.slice(behind.window.append(behind.tokens));
    if (behind.tokens.length > 0) return true;
    this.window.truncate(0);
    [this.window, this.behind] = [behind.window, undefined];
    return false;
  }

  forget(): void {
    this.window.truncate(0);
    this.behind?.window.truncate(0);
    this.behind = undefined;
  }
}
