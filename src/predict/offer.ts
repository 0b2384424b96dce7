import type { Language } from '../languages/packs';
import { isWord } from '../text/tokens';
import type { LiveDocument } from './document';
import type { ContextFilter, WordFilter } from './filter/filter';
import type { Following } from './following';
import type { Spot } from './layers/counted-view';
import type { Query } from './rank/query';
import type { Ranked } from './rank/ranking';
import type { Candidate, PredictionContext } from './context';
import { misspells } from './slips/corpus-slips';
import { complete, correct, lacksCapital, type Style } from './spelling';
import { styleAt, takesWord } from './style';
import type { Origin, Suggestion } from './suggestions';

/** Corrections take no more rows than this from words that fit as typed, unless a slip is likelier than none. */
const CORRECTIONS_IN_A_FULL_LIST = 2;
/** How many of the best words a candidate may be a misspelling of. */
const RIVALS = 3;
/** How many words each layer is asked for when the filter has left too few. */
const RESERVES = 120;

/** What the predictor's settings and the document decide, apart from probabilities. */
export interface OfferRules {
  readonly rank: (query: Query) => Ranked[];
  readonly filter: WordFilter;
  /** Missing for a language that has no pack. */
  readonly language: Language | undefined;
}

/** The ranked words for one cursor position, from which the list and the ghost text are both made. */
export class Offer {
  readonly rank: OfferRules['rank'];
  readonly language: OfferRules['language'];
  private readonly filterAfter: (context: PredictionContext) => ContextFilter;
  private readonly filter: ContextFilter;
  /** A word can be inserted here: it would not stick to a full stop or a number. */
  private readonly takesWord: boolean;
  private readonly style: Style;
  /** With the typed word itself, and words that are never shown: they keep their share of the probability. */
  readonly ranked: readonly Ranked[];
  private readonly slips: readonly Ranked[];

  constructor(
    document: LiveDocument,
    readonly spot: Spot,
    readonly query: Query,
    readonly following: Following,
    corrections: readonly Ranked[],
    { rank, filter, language }: OfferRules,
  ) {
    this.rank = rank;
    this.language = language;
    this.style = styleAt(document, spot, query.context, language);
    this.filterAfter = (context) =>
      context.memoized(filter, () => filter(context.history.tokens, language, document.precedents));
    this.filter = this.filterAfter(query.context);
    this.takesWord = this.style.initial !== undefined || takesWord(document, spot, query.context);
    const ranked = this.takesWord ? rank(query) : [];
    this.ranked = ranked.filter(({ corrects }) => !corrects);
    const isNew = ({ candidate }: Ranked) => !ranked.some((other) => other.candidate.token === candidate.token);
    this.slips = [...ranked.filter(({ corrects }) => corrects), ...corrections.filter(isNew)];
  }

  /** The best words that may be shown and that add to the typed letters. */
  completions(count: number, accepts: (token: string) => boolean = () => true): Ranked[] {
    const completions: Ranked[] = [];
    for (const ranked of this.rankedWithReserves()) {
      const { token } = ranked.candidate;
      if (token !== this.query.prefix && this.shows(ranked.candidate) && accepts(token)) completions.push(ranked);
      if (completions.length >= count) break;
    }
    return completions.slice(0, count);
  }

  /** The ranked words and then, if the filter has withheld any, less likely ones to take their places. */
  private *rankedWithReserves(): Iterable<Ranked> {
    const { ranked } = this;
    yield* ranked;
    if (ranked.every(({ candidate }) => this.filter.admits(candidate.token))) return;
    const { context, prefix, total } = this.query;
    const fits = (token: string) => isWord(token) && token.startsWith(prefix);
    const tokens = new Set([
      ...context.mixture.propose(prefix, RESERVES, isWord),
      ...[context.document, context.workspace].flatMap((layer) => layer.commonest(prefix, RESERVES, fits)),
    ]);
    for (const { candidate } of ranked) tokens.delete(candidate.token);
    yield* [...tokens]
      .map((token) => context.candidate(token))
      .sort((a, b) => b.mixed - a.mixed)
      .map((candidate) => ({ candidate, probability: Math.min(candidate.mixed / total, ranked.at(-1)!.probability) }));
  }

  /** Whether a word may be offered at the cursor: the filter lets it, and it would not double the next one. */
  admits(token: string): boolean {
    if (token === this.following.tokens[0]) return false;
    return this.filter.admits(token) && (!this.style.initial || token.length === 1);
  }

  /** Whether a word may be ghost text: at the cursor, or in the context that a phrase has reached. */
  admitsAsGhost(token: string, ahead?: PredictionContext): boolean {
    if (ahead) {
      const filter = this.filterAfter(ahead);
      return !this.style.initial && filter.admits(token) && !filter.guessesGender(token, { prefix: '', rivals: [] });
    }
    const rivals = this.ranked.map(({ candidate }) => candidate.token);
    return this.admits(token) && !this.filter.guessesGender(token, { prefix: this.query.prefix, rivals });
  }

  /** The probability that the typed letters hold no slip. */
  get soundness(): number {
    return 1 / this.slips.reduce((sum, { probability }) => sum + probability, 1);
  }

  shows(candidate: Candidate): boolean {
    const outshone = ({ candidate: rival }: Ranked) => misspells(candidate, rival);
    return this.admits(candidate.token) && !this.ranked.slice(0, RIVALS).some(outshone) && !this.slips.some(outshone);
  }

  spell(context: PredictionContext, candidate: Candidate, typed: string): string {
    return complete(context, candidate, typed, this.style);
  }

  list(count: number): Suggestion[] {
    if (!this.takesWord) return [];
    const { context, prefix } = this.query;
    const { typed } = this.spot;
    const { soundness } = this;
    const completions = this.completions(count);
    const rows = soundness < 0.5 ? count : Math.max(CORRECTIONS_IN_A_FULL_LIST, count - completions.length);
    const typedWord = this.ranked.filter(
      ({ candidate }) => candidate.token === prefix && lacksCapital(context, candidate, typed),
    );
    const slips = [...typedWord, ...this.slips].filter(({ candidate }) => this.admits(candidate.token)).slice(0, rows);
    const suggest = ({ candidate, probability }: Ranked, isSlip: boolean): Suggestion => {
      const corrects = isSlip || lacksCapital(context, candidate, typed);
      const word = (corrects ? correct : complete)(context, candidate, typed, this.style);
      return { word, probability: probability * soundness, origin: originOf(context, candidate), corrects };
    };
    return [...completions.map((ranked) => suggest(ranked, false)), ...slips.map((ranked) => suggest(ranked, true))]
      .sort((a, b) => b.probability - a.probability)
      .slice(0, count);
  }
}

function originOf({ shares }: PredictionContext, { document, workspace, mixed }: Candidate): Origin {
  const fromDocument = shares.document * document.probability;
  const fromWorkspace = shares.workspace * workspace.probability;
  if (mixed - fromDocument - fromWorkspace >= Math.max(fromDocument, fromWorkspace)) return 'model';
  return fromDocument >= fromWorkspace ? 'document' : 'workspace';
}
