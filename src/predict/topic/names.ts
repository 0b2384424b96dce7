import type { Counts } from '../verbatim/literals';
import { strengthOf, type Topic } from './topic';

/** What a name counts for, beside a use in prose: if it is far off, and for each unit of its strength. */
const FAR_NAME = 0.3;
const PER_STRENGTH = 10;
/** Plain letters are far more often the start of a word, and the ranking has the names that are one. */
const UNMARKED = 0.003;
const STRONGEST = 2;
const MARK = /_|.\p{Lu}|[.-]./u;

/** The identifiers of some code as literals, the nearest the heaviest. In prose only those count that are no plain word. */
export const namesAsLiterals = (topic: Topic, further: Counts | undefined, inCode: boolean): Counts => ({
  startingWith(kind, prefix) {
    // A word does not mostly begin a file's name just because the file is staged.
    if (kind !== 'name' || prefix.endsWith('.')) return [];
    const weights = new Map(further?.startingWith(kind, prefix).map(([name]) => [name, FAR_NAME]));
    topic.names.forEach((cues, name) => {
      if (name.length > prefix.length && name.startsWith(prefix))
        weights.set(name, FAR_NAME + PER_STRENGTH * Math.min(STRONGEST, strengthOf(cues)));
    });
    const scale = inCode || MARK.test(prefix) ? 1 : UNMARKED;
    return [...weights].flatMap(([name, weight]) => (inCode || MARK.test(name) ? [[name, scale * weight]] : []));
  },
});

/** The literals of a long history. Nearly any plain letters begin one of them, and are still far more often a word. */
export const doubtingPlainLetters = (counts: Counts, inCode: boolean): Counts => ({
  startingWith: (kind, prefix) =>
    counts
      .startingWith(kind, prefix)
      .map(([text, count]) => [text, inCode || MARK.test(prefix) ? count : UNMARKED * count]),
});

export const together = (...all: (Counts | undefined)[]): Counts => ({
  startingWith: (kind, prefix) => all.flatMap((counts) => counts?.startingWith(kind, prefix) ?? []),
});
