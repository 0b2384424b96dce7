import { tokensOf } from '../../text/scanner';
import { isWord } from '../../text/tokens';
import type { Topic } from '../topic/topic';
import type { Verbatim } from '../verbatim/literals';

/** A prefix that was last used this many commits ago counts half. */
const HALF_AGE = 300;
/** The weight of a subject that starts in a new way. */
const NOVELTY = 0.5;
/** How many times likelier a prefix is if its last word is in the name of a staged file or folder. */
const STAGED = 12;
const FEWEST_USES = 2;

/** How a project begins its subjects. */
export class Habits {
  private readonly prefixes = new Map<string, { uses: number; weight: number; readonly scope: string }>();
  /** Of the subjects that have no prefix, by their first letter. */
  private readonly others = new Map<string, number>();

  /** `age` is the number of commits since. */
  add(message: string, prefix: string | undefined, age: number): void {
    const weight = 1 / (1 + age / HALF_AGE);
    if (!prefix) return void this.others.set(message[0], (this.others.get(message[0]) ?? 0) + weight);
    const habit = this.prefixes.get(prefix) ?? { uses: 0, weight: 0, scope: tokensOf(prefix).findLast(isWord) ?? '' };
    this.prefixes.set(prefix, { ...habit, uses: habit.uses + 1, weight: habit.weight + weight });
  }

  /** The prefixes that the start of a message may be the start of. */
  after(start: string, rest: string, topic: Topic | undefined): Verbatim[] {
    // An editor closes a bracket as it is opened, and a prefix then ends there.
    const closer = /^[)\]]/.exec(rest)?.[0];
    if (start === '' || (rest !== '' && !closer)) return [];
    const begun = [...this.prefixes]
      .filter(([text]) => text.startsWith(start))
      .map(([text, { uses, weight, scope }]) => ({
        text,
        uses,
        weight: topic?.wordOf(scope)?.subject ? STAGED * weight : weight,
      }));
    const others = /^\p{L}{1,3}$/u.test(start) ? (this.others.get(start[0]) ?? 0) / start.length ** 2 : 0;
    const total = begun.reduce((sum, { weight }) => sum + weight, NOVELTY + others);
    return begun
      .filter(({ text, uses }) => uses >= FEWEST_USES && text !== start)
      .map(({ text, weight }) => ({
        text: closer ? text.split(closer)[0] : text,
        typed: start.length,
        probability: weight / total,
        origin: 'workspace',
        yields: true,
      }));
  }
}
