import type { Entries } from '../../languages/filter-data';
import { isWord } from '../../text/tokens';

const LITERAL = /^[^*+?.|()[\\]+$/;
/** The letter that every match of an entry begins with. */
const INITIAL = /^[^*.([\\](?!\?)/;
const ANY_INITIAL = '';

/** The words that some entries stand for. Expressions are compiled for one first letter at a time, when it is met. */
export class WordSet {
  private readonly literals = new Set<string>();
  private readonly expressions = new Map<string, string[] | RegExp>();
  private readonly included: WordSet[] = [];
  private readonly excluded: WordSet | undefined;
  private readonly anyWord: boolean = false;

  constructor(entries: Entries, classOf: (name: string) => WordSet = noClass) {
    const exclusions: string[] = [];
    for (const entry of entries.flatMap((line) => line.split(' '))) {
      if (entry === '*') this.anyWord = true;
      else if (entry[0] === '!') exclusions.push(entry.slice(1));
      else if (entry[0] === '@') this.included.push(classOf(entry.slice(1)));
      else if (LITERAL.test(entry)) this.literals.add(entry);
      else {
        const initial = INITIAL.test(entry) ? entry[0] : ANY_INITIAL;
        if (!this.expressions.has(initial)) this.expressions.set(initial, []);
        (this.expressions.get(initial) as string[]).push(entry);
      }
    }
    this.excluded = exclusions.length > 0 ? new WordSet(exclusions, classOf) : undefined;
  }

  has(token: string): boolean {
    // The dots on this letter are optional in writing, so entries go without them.
    const word = token.includes('ё') ? token.replaceAll('ё', 'е') : token;
    const listed =
      (this.anyWord && isWord(word)) ||
      this.literals.has(word) ||
      this.matches(word[0], word) ||
      this.matches(ANY_INITIAL, word) ||
      this.includes(word);
    return listed && !this.excluded?.has(word);
  }

  /** A loop, since a closure over the word would be allocated at each of a key's thousands of look-ups. */
  private includes(word: string): boolean {
    for (const set of this.included) if (set.has(word)) return true;
    return false;
  }

  private matches(initial: string, word: string): boolean {
    let expression = this.expressions.get(initial);
    if (Array.isArray(expression)) this.expressions.set(initial, (expression = anyOf(expression)));
    return expression?.test(word) ?? false;
  }
}

/** One expression for many entries. Those that start a word share an anchor, so they are tried at one place only. */
function anyOf(entries: readonly string[]): RegExp {
  const closed = entries.map((entry) => (entry.endsWith('*') ? entry.slice(0, -1) : `${entry}$`));
  const starts = closed.filter((entry) => !entry.startsWith('*'));
  const insides = closed.filter((entry) => entry.startsWith('*')).map((entry) => entry.slice(1));
  const anchored = starts.length > 0 ? [`^(${starts.join('|')})`] : [];
  return new RegExp([...anchored, ...insides].join('|').replaceAll('(', '(?:'));
}

function noClass(name: string): never {
  throw new Error(`there is no class @${name}`);
}
