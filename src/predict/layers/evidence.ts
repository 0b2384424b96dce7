import { headMask, headOf } from '../../text/letters';
import { invitesCapital, normalize, START } from '../../text/tokens';
import { Best } from '../../ngram/best';
import { COUNT, NEXT_SIBLING, SECOND } from './bigrams';
import { type Concordance, GAP } from './concordance';
import { NONE } from './records';

/** Contexts are compared this far back. */
const LONGEST_MATCH = 10;
/** Counts are kept for contexts of up to this many tokens. */
export const COUNTED_LENGTH = 4;
// Only the latest places and successors are visited, so that a query costs the same in any amount of text.
const PLACES_VISITED = 200;
const SUCCESSORS_VISITED = 800;
/** Common words turn up early, so in a huge vocabulary they are sought among the first. */
const WORDS_VISITED = 150_000;
const SPELLINGS_VISITED = 4;
const FAMILIAR_TOKENS = 40;
/** Plain Witten-Bell has 1. A short text is trusted less. */
const NOVELTY_WEIGHT = 2;
/** Among proposals, each token of matching context is worth this many occurrences. */
const MATCH_WEIGHT = 2;

/** How often something follows the last 0 to 4 tokens of the context, and the longest context that it follows. */
export interface Tally {
  readonly counts: number[];
  longest: number;
}

const emptyTally = (): Tally => ({ counts: [0, 0, 0, 0, 0], longest: 0 });

/** What a live layer knows about one context. */
export class Evidence {
  /** The tally of all successors together. */
  readonly all = emptyTally();
  /** How many different tokens follow each length of context; those past the first two are not told apart. */
  readonly variety: readonly number[];
  /** Whether the way words are written after this context says how they are spelled. */
  readonly tellsCase: boolean;
  private familiar: number | undefined;
  private readonly previous: number;
  private readonly tallies = new Map<number, Tally>();
  private readonly successors: number[] = [];
  private readonly successorCounts: number[] = [];

  constructor(
    readonly concordance: Concordance,
    private readonly context: readonly string[],
  ) {
    const { lexicon, bigrams } = concordance;
    const paragraph = context.slice(Math.max(context.lastIndexOf(START), context.length - LONGEST_MATCH, 0));
    const words = paragraph.map((token) => lexicon.idOf(token)).reverse();
    const gap = lexicon.idOf(GAP);
    this.previous = words[0];
    this.tellsCase = !invitesCapital(context.at(-1)!);
    this.all.counts[0] = concordance.size;
    if (this.previous >= 0) {
      this.all.counts[1] = lexicon.counts[this.previous] - bigrams.countOf(this.previous, gap);
      this.listSuccessors(gap);
      if (words.length > 1) this.visitPlaces(words, gap);
    }
    this.variety = [lexicon.size, bigrams.varietyAfter(this.previous), this.tallies.size];
  }

  /** The share of the last bigrams before the cursor that this layer has too. */
  get familiarity(): number {
    return (this.familiar ??= familiarityOf(this.concordance, this.context.slice(-FAMILIAR_TOKENS)));
  }

  tallyOf(word: number): Tally {
    const tally = this.tallies.get(word) ?? emptyTally();
    if (word < 0) return tally;
    tally.counts[0] = this.concordance.lexicon.counts[word];
    tally.counts[1] = this.concordance.bigrams.countOf(this.previous, word);
    return tally;
  }

  /** A probability by Witten-Bell interpolation: a context is trusted as far as it has not kept bringing new words. */
  probabilityOf({ counts }: Tally): number {
    const all = this.all.counts;
    let probability = counts[0] / (all[0] + 1);
    for (let length = 1; length <= COUNTED_LENGTH && all[length] > 0; length++) {
      const novelty = NOVELTY_WEIGHT * Math.min(this.variety[length] ?? Infinity, all[length]);
      probability = (counts[length] + novelty * probability) / (all[length] + novelty);
    }
    return probability;
  }

  /** The tokens with a prefix that most often follow the long contexts, and the last word. */
  propose(prefix: string, count: number): string[] {
    const { successors, successorCounts } = this;
    const { tokens, heads } = this.concordance.lexicon;
    const [head, mask] = [headOf(prefix), headMask(prefix)];
    const [afterPhrase, afterWord] = [new Best<string>(count), new Best<string>(count)];
    this.tallies.forEach(({ counts, longest }, word) => {
      if ((heads[word] & mask) === head && tokens[word].startsWith(prefix))
        afterPhrase.offer(tokens[word], counts[2] + MATCH_WEIGHT * longest);
    });
    for (let index = 0; index < successors.length; index++) {
      const word = successors[index];
      if (successorCounts[index] <= afterWord.floor || (heads[word] & mask) !== head) continue;
      if (tokens[word].startsWith(prefix)) afterWord.offer(tokens[word], successorCounts[index]);
    }
    return [...afterPhrase.items, ...afterWord.items];
  }

  /** The commonest accepted words that begin as given, accented or not. */
  commonest(start: string, count: number, accepts: (token: string, word: number) => boolean): string[] {
    const { lexicon } = this.concordance;
    const { tokens, counts, heads } = lexicon;
    const [head, mask] = [headOf(start), headMask(start)];
    const best = new Best<string>(count);
    const near = start ? lexicon.idsNear(start) : undefined;
    for (let at = 0, end = Math.min((near ?? tokens).length, WORDS_VISITED); at < end; at++) {
      const word = near ? near[at] : at;
      if ((heads[word] & mask) !== head || heads[word] < 0 || counts[word] <= best.floor) continue;
      if (accepts(tokens[word], word)) best.offer(tokens[word], counts[word]);
    }
    return best.items;
  }

  /** How a word was lately written after the context's last word, or only after one spelling of that. */
  spellingsHere(word: number, previous?: string): string[] {
    const { concordance } = this;
    const spellings: string[] = [];
    let place = concordance.firstTwin(this.previous, word);
    const writtenAt = (at: number) => normalize(concordance.formAt(at).written);
    for (
      let visited = 0;
      place !== NONE && visited < SPELLINGS_VISITED;
      visited++, place = concordance.nextTwin(place)
    ) {
      if (previous === undefined || writtenAt(concordance.before(place)) === previous) spellings.push(writtenAt(place));
    }
    return spellings;
  }

  private listSuccessors(gap: number): void {
    const { cells } = this.concordance.bigrams;
    let bigram = this.concordance.bigrams.firstAfter(this.previous);
    for (; bigram !== NONE && this.successors.length < SUCCESSORS_VISITED; bigram = cells[bigram + NEXT_SIBLING]) {
      if (cells[bigram + SECOND] === gap) continue;
      this.successors.push(cells[bigram + SECOND]);
      this.successorCounts.push(cells[bigram + COUNT]);
    }
  }

  /** Tallies what follows each place where the last two words occur, by how much more of the context precedes it. */
  private visitPlaces(words: readonly number[], gap: number): void {
    const { concordance } = this;
    let place = concordance.firstTwin(words[1], words[0]);
    for (let visited = 0; place !== NONE && visited < PLACES_VISITED; visited++, place = concordance.nextTwin(place)) {
      const next = concordance.after(place);
      if (next === NONE || concordance.wordAt(next) === gap) continue;
      let length = 2;
      let back = concordance.before(concordance.before(place));
      for (; back !== NONE && concordance.wordAt(back) === words[length]; length++) back = concordance.before(back);
      let tally = this.tallies.get(concordance.wordAt(next));
      if (!tally) this.tallies.set(concordance.wordAt(next), (tally = emptyTally()));
      countMatch(tally, length);
      countMatch(this.all, length);
    }
  }
}

function familiarityOf({ lexicon, bigrams }: Concordance, tokens: readonly string[]): number {
  const words = tokens.map((token) => lexicon.idOf(token));
  return words.filter((word, at) => at > 0 && bigrams.find(words[at - 1], word) !== NONE).length / (words.length + 2);
}

function countMatch(tally: Tally, length: number): void {
  tally.longest = Math.max(tally.longest, length);
  for (let counted = Math.min(length, COUNTED_LENGTH); counted >= 2; counted--) tally.counts[counted]++;
}
