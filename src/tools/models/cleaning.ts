import picomatch from 'picomatch';
import { coreOf, elisionOf } from '../../text/elision';
import { Scanner } from '../../text/scanner';
import type { Dictionary } from './dictionary';

/** A source's name and its prose view. */
export interface SourceView {
  readonly name: string;
  readonly view: string;
}

interface Usage {
  count: number;
  /** How often it has no capital. */
  lower: number;
  /** How often it has one capital, at its start, as a person's name has. */
  titled: number;
  sources: number;
}

/** A word that has a capital more often than this is a name or an acronym. */
const NAME_SHARE = 0.8;
/** How much commoner a word is than its misspellings, and than its spellings without accents. */
const EDIT_ODDS = 40;
const ACCENT_ODDS = 5;
/** With fewer letters, nearly any abbreviation is one edit from a word. */
const SHORTEST_EDITED = 5;
/** A word that few sources have, fewer times than this, is more often a slip or dialect than a term. */
const RARE = 5;
/** A word that makes up this share of a corpus is a term of its own, however like another it is. */
const ESTABLISHED = 2e-6;
/** A source that uses a name this many times as often as the rest of the corpus speaks of its own people or things. */
const LOCAL_ODDS = 20;

const withoutAccents = (word: string): string => word.normalize('NFD').replace(/\p{M}|'/gu, '');

/** A word, and what is left of it without each letter. Words that are one edit apart have one of these in common. */
const deletionsOf = (word: string): string[] => [
  word,
  ...Array.from({ length: word.length }, (_, at) => word.slice(0, at) + word.slice(at + 1)),
];

const sum = (counts: Iterable<number>): number => [...counts].reduce((total, count) => total + count, 0);

/** Finds the words of a corpus that its models should not learn: misspellings, and the names of private people. */
export class Cleaning {
  private readonly usages = new Map<string, Usage>();
  private readonly counts = new Map<string, Map<string, number>>();
  private readonly total: number;
  /** A word in fewer sources than this is not in general use. */
  private readonly fewSources: number;
  /** For each of `deletionsOf` and `withoutAccents`, the count of the commonest dictionary word that gives it. */
  private readonly byDeletion = new Map<string, number>();
  private readonly byLetters = new Map<string, number>();
  private readonly misspelt: ReadonlySet<string>;

  /** `personal` holds globs for the sources that name private people. */
  constructor(
    sources: readonly SourceView[],
    private readonly dictionary: Dictionary,
    private readonly personal: readonly string[],
  ) {
    for (const { name, view } of sources) this.counts.set(name, this.count(view));
    this.total = sum([...this.usages.values()].map(({ count }) => count));
    this.fewSources = Math.log(sources.length);
    const strange: string[] = [];
    for (const [word, { count }] of this.usages) {
      if (dictionary.has(word)) this.index(word, count);
      else strange.push(word);
    }
    this.misspelt = new Set(strange.filter((word) => this.isMisspelt(word)));
  }

  /** The folded words of a source that are to be left out of it. */
  unwantedIn(source: string): Set<string> {
    const counts = this.counts.get(source)!;
    const size = sum(counts.values());
    const isPersonal = this.personal.some((glob) => picomatch.isMatch(source, glob));
    const isLocalName = (word: string) => {
      const here = counts.get(word)!;
      const { count, titled, sources } = this.usages.get(word)!;
      const isLocal = here / size > (LOCAL_ODDS * (count - here)) / (this.total - size);
      // A user name has no capital, but unlike a technical term it is found in few places.
      return isLocal && (2 * titled > count || sources < this.fewSources) && !this.dictionary.hasOrdinary(word);
    };
    return new Set([...counts.keys()].filter((word) => this.misspelt.has(word) || (isPersonal && isLocalName(word))));
  }

  private count(view: string): Map<string, number> {
    const counts = new Map<string, number>();
    for (const scanner = new Scanner(view); scanner.next();) {
      if (scanner.symbol !== undefined) continue;
      const { token, text } = scanner;
      let usage = this.usages.get(token);
      if (!usage) this.usages.set(token, (usage = { count: 0, lower: 0, titled: 0, sources: 0 }));
      const count = counts.get(token) ?? 0;
      counts.set(token, count + 1);
      usage.count++;
      const first = elisionOf(token).length;
      if (text[first] === token[first]) usage.lower++;
      else if (text.slice(1) === token.slice(1)) usage.titled++;
      if (count === 0) usage.sources++;
    }
    return counts;
  }

  private index(word: string, count: number): void {
    const raise = (counts: Map<string, number>, key: string) => counts.set(key, Math.max(count, counts.get(key) ?? 0));
    raise(this.byLetters, withoutAccents(word));
    if (count >= EDIT_ODDS) for (const key of deletionsOf(word)) raise(this.byDeletion, key);
  }

  /** For a word that no dictionary has. Names stay, and so do terms that several sources agree on. */
  private isMisspelt(word: string): boolean {
    const { count, lower, sources } = this.usages.get(word)!;
    if (this.dictionary.misspellings.has(word)) return true;
    if ((this.byLetters.get(withoutAccents(word)) ?? 0) >= ACCENT_ODDS * count) return true;
    const isEstablished = count >= ESTABLISHED * this.total;
    const isName = lower < (1 - NAME_SHARE) * count;
    const core = coreOf(word);
    if (core.includes("'")) return !isEstablished && !(isName && core.indexOf("'") === 1);
    if (isEstablished || isName) return false;
    if (count < RARE && sources < this.fewSources) return true;
    return (
      word.length >= SHORTEST_EDITED &&
      deletionsOf(word).some((key) => (this.byDeletion.get(key) ?? 0) >= EDIT_ODDS * count)
    );
  }
}
