import { Best } from '../../ngram/best';
import { fold, isWord, LONGEST_WORD } from '../../text/tokens';

/** How strongly the code that is being written about points to a word. */
export interface Cues {
  /** Its uses in the lines just below a comment, or in the changed lines of a commit. */
  near: number;
  /** Its uses further off. */
  far: number;
  /** It names the thing itself: the function under a comment, or a staged file. */
  subject: number;
}

export interface TopicWord extends Cues {
  /** The weight of each identifier that it is the whole of, as that is written. */
  readonly spellings: Map<string, number>;
  /** It is several words joined, as `maxRetries` is. */
  readonly joined: boolean;
}

const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lo}+/gu;
const ENDING = /(?:ies|ied|ing|ions?|ers?|ors?|ed|es|[esy])$/;
const SHORTEST_STEM = 3;
/** A far use counts for this much of a near one. */
const FAR_WEIGHT = 0.1;

/** The same for `parse`, `parses`, `parsing` and `parser`. Identifiers are nearly always English. */
function stemOf(token: string): string {
  const stem = token.replace(ENDING, '').replace(/(.)\1$/, '$1');
  return stem.length >= SHORTEST_STEM ? stem : token;
}

const pairOf = (previous: string, token: string): string => `${stemOf(previous)} ${stemOf(token)}`;

export const strengthOf = ({ near, far, subject }: Cues): number => subject + near + FAR_WEIGHT * far;

function addCues(to: Cues, { near = 0, far = 0, subject = 0 }: Partial<Cues>): void {
  to.near += near;
  to.far += far;
  to.subject += subject;
}

/** The identifiers of the code that a comment or a commit message is about, and the words that they are made of. */
export class Topic {
  /** As they are written. */
  readonly names = new Map<string, Cues>();
  /** The sum of its words' strengths. */
  total = 0;
  private readonly words = new Map<string, TopicWord>();
  /** The strength of the names in which one stem comes right after another. */
  private readonly pairs = new Map<string, number>();
  private readonly stems = new Map<string, Cues>();

  constructor(
    readonly kind: 'comment' | 'commit',
    uses: Iterable<readonly [name: string, cues: Partial<Cues>]>,
  ) {
    for (const [name, cues] of uses) addCues(cuesIn(this.names, name), cues);
    for (const [name, cues] of this.names) {
      const parts: string[] = name.match(PART) ?? [];
      const isOneToken = /^[\p{L}\p{M}\d]+$/u.test(name) && name.length <= LONGEST_WORD;
      if (isOneToken) this.addWord(fold(name), cues, parts.length > 1)?.spellings.set(name, strengthOf(cues));
      if (parts[0] !== name) for (const part of parts) this.addWord(fold(part), cues, false);
      for (let at = 1; at < parts.length; at++) {
        const [previous, token] = [fold(parts[at - 1]), fold(parts[at])];
        this.pairs.set(pairOf(previous, token), this.strengthAfter(previous, token) + strengthOf(cues));
      }
    }
  }

  wordOf(token: string): TopicWord | undefined {
    return this.words.get(token);
  }

  /** The cues of all the forms of a word together. */
  stemOf(token: string): Cues | undefined {
    return this.stems.get(stemOf(token));
  }

  strengthAfter(previous: string, token: string): number {
    return this.pairs.get(pairOf(previous, token)) ?? 0;
  }

  /** The strongest words with a prefix. */
  propose(prefix: string, count: number): string[] {
    const best = new Best<string>(count);
    this.words.forEach((word, token) => token.startsWith(prefix) && best.offer(token, strengthOf(word)));
    return best.items;
  }

  private addWord(token: string, cues: Cues, joined: boolean): TopicWord | undefined {
    if (token.length < 2 || !isWord(token)) return undefined;
    const word = this.words.get(token) ?? { near: 0, far: 0, subject: 0, spellings: new Map<string, number>(), joined };
    this.words.set(token, word);
    addCues(word, cues);
    addCues(cuesIn(this.stems, stemOf(token)), cues);
    this.total += strengthOf(cues);
    return word;
  }
}

function cuesIn(all: Map<string, Cues>, key: string): Cues {
  if (!all.has(key)) all.set(key, { near: 0, far: 0, subject: 0 });
  return all.get(key)!;
}
