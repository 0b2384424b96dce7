import type { Spot } from './layers/counted-view';
import type { Query } from './rank/query';
import type { Ranked } from './rank/ranking';
import type { Candidate, Situation } from './situation';
import { corrections } from './slips';
import { complete, correct, type Style } from './spelling';
import type { Origin, Suggestion } from './suggestions';

/** Corrections take no more rows than this from words that fit as typed. */
const CORRECTIONS_IN_A_FULL_LIST = 2;

/** What the predictor's settings and the document decide, apart from probabilities. */
export interface Rules {
  readonly rank: (query: Query) => Ranked[];
  readonly admits: (token: string) => boolean;
  readonly style: Style;
  /** A word can be inserted here: it would not stick to a full stop or a number. */
  readonly takesWord: boolean;
}

/** The ranked words for one cursor position, from which the list and the ghost text are both made. */
export class Offer {
  readonly rank: Rules['rank'];
  readonly admits: Rules['admits'];
  private readonly takesWord: boolean;
  private readonly style: Style;
  private ranking: readonly Ranked[] | undefined;

  constructor(
    readonly spot: Spot,
    readonly query: Query,
    rules: Rules,
  ) {
    ({ rank: this.rank, admits: this.admits, takesWord: this.takesWord, style: this.style } = rules);
  }

  /** With the typed word itself, and words that are never shown: they keep their share of the probability. */
  get ranked(): readonly Ranked[] {
    return (this.ranking ??= this.takesWord ? this.rank(this.query) : []);
  }

  /** The words that may be shown and that add to the typed letters. */
  get completions(): Ranked[] {
    return this.ranked.filter(({ candidate: { token } }) => token !== this.query.prefix && this.admits(token));
  }

  spell(situation: Situation, candidate: Candidate, typed: string): string {
    return complete(situation, candidate, typed, this.style);
  }

  list(count: number): Suggestion[] {
    if (!this.takesWord) return [];
    const { situation } = this.query;
    const { typed } = this.spot;
    const completions = this.completions.slice(0, count);
    const slips = corrections(this.query)
      .filter(
        ({ candidate }) => this.admits(candidate.token) && !completions.some((other) => other.candidate === candidate),
      )
      .slice(0, Math.max(CORRECTIONS_IN_A_FULL_LIST, count - completions.length));
    const whole = slips.reduce((sum, { probability }) => sum + probability, 1);
    const suggest = ({ candidate, probability }: Ranked, corrects: boolean): Suggestion => ({
      word: (corrects ? correct : complete)(situation, candidate, typed, this.style),
      probability: probability / whole,
      origin: originOf(situation, candidate),
      corrects,
    });
    return [...completions.map((ranked) => suggest(ranked, false)), ...slips.map((ranked) => suggest(ranked, true))]
      .sort((a, b) => b.probability - a.probability)
      .slice(0, count);
  }
}

function originOf({ shares }: Situation, { document, workspace, mixed }: Candidate): Origin {
  const fromDocument = shares.document * document.probability;
  const fromWorkspace = shares.workspace * workspace.probability;
  if (mixed - fromDocument - fromWorkspace >= Math.max(fromDocument, fromWorkspace)) return 'model';
  return fromDocument >= fromWorkspace ? 'document' : 'workspace';
}
