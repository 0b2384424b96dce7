import type { Lexicon } from './lexicon';

/** Half-lives, in tokens, of a word's claim to come again: within the paragraph, and within the page. */
const NEAR = 20;
const FAR = 150;
/** How many tokens around a use count as its company. */
const COMPANY = 5;
/** Company before a use counts this many times as much as company after it. */
const COMPANY_BEFORE = 2;

/** How a word was used in the stretch before the cursor. */
export interface Uses {
  /** Tokens since its last use, or 0. */
  distance: number;
  near: number;
  far: number;
  /** Uses two and three tokens after the same token as now. */
  skips: number;
  /** How far its uses kept the same company as the cursor does; rare company counts more. */
  echo: number;
}

/** The order of the tokens before the cursor, which counts alone do not show. */
export class Recency {
  private readonly company: readonly number[];

  /** `words` holds the ids of those tokens, the nearest last. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly words: readonly number[],
  ) {
    this.company = words.slice(-COMPANY);
  }

  usesOf(word: number): Uses {
    const { words } = this;
    const end = words.length;
    const uses = { distance: 0, near: 0, far: 0, skips: 0, echo: 0 };
    for (let at = word < 0 ? -1 : words.indexOf(word); at >= 0; at = words.indexOf(word, at + 1)) {
      uses.distance = end - at;
      uses.near += NEAR / (NEAR + uses.distance ** 2 / NEAR);
      uses.far += FAR / (FAR + uses.distance ** 2 / FAR);
      if (at > 2) uses.skips += Number(words[at - 2] === words[end - 2]) + Number(words[at - 3] === words[end - 3]) / 2;
      uses.echo = Math.max(uses.echo, this.echoAt(at));
    }
    return uses;
  }

  /** The words with a prefix that were used last. */
  propose(prefix: string, count: number): string[] {
    const { tokens, heads } = this.lexicon;
    const found = new Set<string>();
    for (let at = this.words.length - 1; at >= 0 && found.size < count; at--) {
      const word = this.words[at];
      if (word >= 0 && heads[word] >= 0 && tokens[word].startsWith(prefix)) found.add(tokens[word]);
    }
    return [...found];
  }

  private echoAt(use: number): number {
    const { words, company } = this;
    let echo = 0;
    for (let at = Math.max(0, use - COMPANY); at <= use + COMPANY && at < words.length - COMPANY; at++) {
      const word = words[at];
      if (at !== use && word >= 0 && company.includes(word))
        echo += (at < use ? COMPANY_BEFORE : 1) / this.lexicon.counts[word];
    }
    return echo;
  }
}
