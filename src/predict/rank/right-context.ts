import { isWord } from '../../text/tokens';
import type { PredictionContext } from '../context';
import type { Following } from '../following';
import type { Concordance } from '../layers/concordance';
import { NONE } from '../layers/records';
import { NgramMixture } from '../models/mixture';
import { BREADTH, hypothesisOf, type Query } from './query';
import { byProbability, type Ranked, unrankedShare } from './ranking';

/** The chance that the text to the right comes straight after this word, and not after more that is still to be typed. */
const ADJACENT = { 'on this line': 0.75, 'on the next line': 0.4 };
/** The n-gram models are surer of themselves than they should be, so each ratio is raised to this power. */
const TRUST = 0.7;
/** A live layer is half believed about what follows a word when it has seen each successor about this often. */
const LIVE_PRIOR = 8;
/** How many more words each source is asked for, since a word that is unlikely from the left may fit best. */
const PROPOSALS = 60;
const LIVE_PROPOSALS = 20;
/** A word is out of place if it fits this many times worse than the one that both sides call for. */
const MISFIT = 30;
/** More tokens than a model's context needs. */
const CONTEXT_TOKENS = 8;

/** How well words fit between a context and the tokens to the right. It lasts while a word is typed. */
class Fit {
  private readonly known = new Map<string, number>();
  private readonly history: readonly string[];
  /** The probability of each of the tokens after an unknown word. */
  private readonly usual: readonly number[];
  /** The fit of the word that is likelier than all others together before any letter is typed, or 0 if none is. */
  readonly expected: number;

  constructor(
    private readonly context: PredictionContext,
    readonly tokens: readonly string[],
  ) {
    this.history = context.history.tokens.slice(-CONTEXT_TOKENS);
    this.usual = tokens.map((token, at) => this.probabilityOf(token, tokens.slice(0, at)));
    const words = context.mixture.propose('', PROPOSALS, isWord);
    const weights = words.map((word) => context.candidate(word).trained.probability * this.of(word));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const best = weights.findIndex((weight) => weight > total / 2);
    this.expected = best < 0 ? 0 : this.of(words[best]);
  }

  /** How many times likelier the tokens are after this word than after any. */
  of(word: string): number {
    let ratio = this.known.get(word);
    if (ratio === undefined) this.known.set(word, (ratio = this.ratioOf(word) ** TRUST));
    return ratio;
  }

  private ratioOf(word: string): number {
    const { tokens, history } = this;
    return this.usual.reduce((ratio, usual, at) => {
      if (usual === 0) return ratio;
      const probability = this.probabilityOf(tokens[at], [...history, word, ...tokens.slice(0, at)]);
      return (ratio * (at === 0 ? this.asWritten(word, probability) : probability)) / usual;
    }, 1);
  }

  /** The trained models' probability, and some more for a token that the writer has used elsewhere. */
  private probabilityOf(token: string, before: readonly string[]): number {
    const { mixture, shares } = this.context;
    const { components } = mixture;
    const weights = components.map(({ weight }) => weight);
    const { document, workspace } = this.context.candidate(token);
    return (
      shares.trained * new NgramMixture(components, weights, before).scoresOf(token).probability +
      (shares.document * Math.max(0, document.counts[0] - 1)) / (this.context.document.concordance.size + 1) +
      (shares.workspace * workspace.counts[0]) / (this.context.workspace.concordance.size + 1)
    );
  }

  /** Draws the first token's probability towards how often the writer has put it after a word. */
  private asWritten(word: string, probability: number): number {
    return [this.context.workspace, this.context.document].reduce((prior, { concordance: { lexicon, bigrams } }) => {
      const id = lexicon.idOf(word);
      if (id < 0) return prior;
      const together = bigrams.countOf(id, lexicon.idOf(this.tokens[0]));
      const doubt = LIVE_PRIOR * Math.max(1, bigrams.varietyAfter(id));
      return (together + doubt * prior) / (lexicon.counts[id] + doubt);
    }, probability);
  }
}

const fitOf = (context: PredictionContext, tokens: readonly string[]): Fit =>
  context.memoized(`before ${tokens.join(' ')}`, () => new Fit(context, tokens));

/** The words that the writer has put before these two tokens. */
function predecessorsIn(concordance: Concordance, [first, second]: readonly string[]): string[] {
  const { lexicon } = concordance;
  const words: string[] = [];
  let place = second === undefined ? NONE : concordance.firstTwin(lexicon.idOf(first), lexicon.idOf(second));
  for (; place !== NONE && words.length < LIVE_PROPOSALS; place = concordance.nextTwin(place)) {
    const before = concordance.before(concordance.before(place));
    if (before !== NONE) words.push(lexicon.tokens[concordance.wordAt(before)]);
  }
  return words;
}

/** Words that were not ranked, with their parts of the probability that the ranker left to all others. */
function outsiders(query: Query, ranked: readonly Ranked[], unranked: number, { tokens }: Following): Ranked[] {
  const { context, prefix, typed, rest } = query;
  const accepts = (token: string) => isWord(token) && token.startsWith(prefix);
  const proposed = new Set([
    ...context.mixture.propose(prefix, PROPOSALS, isWord),
    ...[context.document, context.workspace].flatMap((layer) => [
      ...predecessorsIn(layer.concordance, tokens).filter(accepts),
      ...layer.commonest(prefix, LIVE_PROPOSALS, accepts),
    ]),
  ]);
  for (const { candidate } of [...ranked, ...query.hypotheses]) proposed.delete(candidate.token);
  const hypotheses = [...proposed].map((token) => hypothesisOf(context, token, typed));
  const total = Math.max(
    rest,
    hypotheses.reduce((sum, { base }) => sum + base, 0),
  );
  return hypotheses.map(({ candidate, base }) => ({ candidate, probability: (unranked * base) / total }));
}

/** The ranking by Bayes's rule, once the rest of the sentence is known too. */
export function withRightContext(query: Query, ranked: Ranked[], following: Following): Ranked[] {
  if (!following.sentence) return ranked;
  const adjacent = ADJACENT[following.sentence];
  const fit = fitOf(query.context, following.tokens);
  const all = [...ranked, ...outsiders(query, ranked, unrankedShare(ranked), following)];
  const weighed = all.map(({ candidate, probability }) => {
    const ratio = fit.of(candidate.token);
    const misfit = following.sentence === 'on this line' && ratio * MISFIT < fit.expected;
    return { candidate, probability: probability * (adjacent * ratio + 1 - adjacent), misfit };
  });
  const total = weighed.reduce((sum, { probability }) => sum + probability, unrankedShare(all));
  return weighed
    .map((one) => ({ ...one, probability: one.probability / total }))
    .sort(byProbability)
    .slice(0, Math.max(ranked.length, BREADTH));
}
