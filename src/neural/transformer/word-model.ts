import { isWord } from '../../text/tokens';
import type { ScoreRequest, Scores, TokenScore } from '../scorer';
import { ContextReader } from './context-reader';
import type { Pieces } from './pieces';
import { TokenCache, type TokenNode, type Work } from './token-cache';
import type { Transformer } from './transformer';
import { LONGEST_WINDOW } from './window';
import { LONGEST_RUN, type Round, WordSearch } from './word-search';

/** Most words are one token, so the first round is the widest. */
const ROUNDS: readonly Round[] = [
  { width: 4, least: 0.07 },
  { width: 2, least: 0.12 },
  { width: 2, least: 0.2 },
  { width: 1, least: 0.3 },
];
/** Further on in a phrase, only a word that is more likely than not is of any use. */
const ROUNDS_AHEAD: readonly Round[] = [
  { width: 1, least: 0.4 },
  { width: 1, least: 0.4 },
];
/** A less likely phrase would not be shown. */
const LEAST_PREPARED = 0.35;
const PROPOSALS = 8;
/** Guesses are forgotten beyond this number. One request adds at most as many again. */
const MOST_GUESSES = 48;
/** For two windows, while one is read behind the other, and the guesses. */
export const SLOTS = 2 * LONGEST_WINDOW + 2 * MOST_GUESSES;
/** No word is offered straight after these, so none is looked for. */
const AWAITS_SPACE = /[\p{N}.,;:!?)]$/u;

/** The text before a word leaves the word's space to it, since that is how the tokens of a word start. */
const leadAfter = (text: string) => (text.endsWith(' ') ? ' ' : '');

function countUnread(after: TokenNode | undefined, tokens: readonly number[]): number {
  return tokens.filter((token) => !(after = after?.children.get(token))).length;
}

/** A transformer as a model of whole words. It holds what it has read of one text. */
export class WordModel {
  readonly reader: ContextReader;
  private readonly cache: TokenCache;
  private last = { text: '', tokens: [] as number[] };

  constructor(
    transformer: Transformer,
    private readonly pieces: Pieces,
  ) {
    this.cache = new TokenCache(transformer);
    this.reader = new ContextReader(this.cache);
  }

  /** The text is read however long it takes, since the next key needs it too. The search stops at the deadline. */
  *score({ before, continuation, typed, candidates, deadline }: ScoreRequest): Work<Scores | undefined> {
    const { pieces, reader } = this;
    const text = before.text.replaceAll('\r', '');
    yield* reader.follow(this.tokensBefore(text), before.isCut ?? false, deadline === Infinity);
    const { window } = reader;
    window.limitGuesses(MOST_GUESSES);
    const affordable = () => this.cache.affordable(deadline);
    let [node, lead] = [window.last, leadAfter(text)];
    let room = MOST_GUESSES - LONGEST_RUN;
    for (const token of continuation) {
      const written = text.includes('’') ? token.replaceAll("'", '’') : token;
      const tokens = this.spell(node, isWord(token) ? lead : '', written);
      if ((room -= tokens.length) < 0 || countUnread(node, tokens) > affordable()) return undefined;
      [node, lead] = [window.guess([{ after: node, tokens }])[0].at(-1)!, token === '-' ? '' : ' '];
      yield;
    }
    const ahead = continuation.length > 0;
    const search = new WordSearch(pieces, window, node, lead, typed);
    yield* search.run(ahead ? ROUNDS_AHEAD : !typed && AWAITS_SPACE.test(text) ? [] : ROUNDS, affordable);
    const proposals = search.words(PROPOSALS);
    const scoreOf = (token: string): TokenScore =>
      isWord(token) ? search.scoreOf(token) : { probability: node.next![pieces.encode(token)[0]], checked: 1 };
    const tokens = new Map([...candidates, ...proposals].map((token) => [token, scoreOf(token)]));
    // Ahead, a mark may come as well as a word.
    return {
      tokens,
      proposals,
      mass: ahead && lead ? pieces.boundary(node.next!) : search.mass,
      unknown: 0,
    };
  }

  /** Does the reading that a question about this cursor will need: for its word, and for a phrase that is likely. */
  *prepare(request: ScoreRequest): Work<undefined> {
    for (let likelihood = 1; likelihood >= LEAST_PREPARED;) {
      const scores = yield* this.score(request);
      const best = scores?.proposals.at(0);
      if (best === undefined) return;
      likelihood *= scores!.tokens.get(best)!.probability! / scores!.mass;
      request = {
        ...request,
        continuation: [...request.continuation, best],
        typed: '',
      };
    }
  }

  /** White space is cut into other tokens at the end of a text than before a word, so a letter stands in for the word. */
  private tokensBefore(text: string): number[] {
    if (text !== this.last.text) {
      const tokens = /\s$/.test(text) ? this.pieces.encode(`${text}a`).slice(0, -1) : this.pieces.encode(text);
      this.last = { text, tokens };
    }
    return this.last.tokens;
  }

  /** The tokens of a folded word, in whichever case is likelier after a node. */
  private spell({ next }: TokenNode, lead: string, word: string): number[] {
    const [small, capital] = [word, word[0].toUpperCase() + word.slice(1)].map((one) => this.pieces.encode(lead + one));
    return next![capital[0]] > next![small[0]] ? capital : small;
  }
}
