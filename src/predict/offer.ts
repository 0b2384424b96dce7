import type { Language } from '../languages/packs';
import type { LiveDocument } from './document';
import type { WordFilter } from './filter';
import type { Spot } from './layers/counted-view';
import type { Query } from './rank/query';
import type { Ranked } from './rank/ranking';
import type { Candidate, PredictionContext } from './context';
import { misspells } from './slips';
import { complete, correct, type Style } from './spelling';
import { styleAt, takesWord } from './style';
import type { Origin, Suggestion } from './suggestions';

/** Corrections take no more rows than this from words that fit as typed. */
const CORRECTIONS_IN_A_FULL_LIST = 2;
/** How many of the best words a candidate may be a misspelling of. */
const RIVALS = 3;

/** What the predictor's settings and the document decide, apart from probabilities. */
export interface Rules {
  readonly rank: (query: Query) => Ranked[];
  readonly filter: WordFilter;
  /** Missing for a language that has no pack. */
  readonly language: Language | undefined;
}

/** The ranked words for one cursor position, from which the list and the ghost text are both made. */
export class Offer {
  readonly rank: Rules['rank'];
  readonly admits: (token: string) => boolean;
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
    corrections: readonly Ranked[],
    { rank, filter, language }: Rules,
  ) {
    this.rank = rank;
    this.style = styleAt(document, spot, query.context);
    this.admits = (token) => filter(token, language) && (!this.style.initial || token.length === 1);
    this.takesWord = this.style.initial !== undefined || takesWord(document, spot, query.context);
    this.ranked = this.takesWord ? rank(query) : [];
    this.slips = corrections.filter(
      ({ candidate }) => !this.ranked.some((other) => other.candidate.token === candidate.token),
    );
  }

  /** The best words that may be shown and that add to the typed letters. */
  completions(count: number): Ranked[] {
    const completions: Ranked[] = [];
    for (const ranked of this.ranked) {
      if (completions.length === count) break;
      if (ranked.candidate.token !== this.query.prefix && this.shows(ranked.candidate)) completions.push(ranked);
    }
    return completions;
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
    const { context } = this.query;
    const { typed } = this.spot;
    const completions = this.completions(count);
    const slips = this.slips
      .filter(({ candidate }) => this.admits(candidate.token))
      .slice(0, Math.max(CORRECTIONS_IN_A_FULL_LIST, count - completions.length));
    const { soundness } = this;
    const suggest = ({ candidate, probability }: Ranked, corrects: boolean): Suggestion => ({
      word: (corrects ? correct : complete)(context, candidate, typed, this.style),
      probability: probability * soundness,
      origin: originOf(context, candidate),
      corrects,
    });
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
