import { bestOf, indexIn, type Level, lowerBound } from '../../ngram/backoff';
import type { Model } from '../../ngram/model';
import type { IdRange } from '../../ngram/prefix';
import { levelsAt } from '../../ngram/levels-at';
import type { BlendedModel } from './blend';
import { searchIndexOf } from './search-index';

/** What the trained models, blended, say of one token. */
export interface NgramScores {
  probability: number;
  /** The part of it that comes from the writer's own models. */
  own: number;
  /** Its probability after the last token alone, and after nothing. */
  bigram: number;
  unigram: number;
  /** The longest context that it follows in a bundled model, and in one of the writer's. */
  matched: number;
  ownMatched: number;
  /** From the model that speaks most for it. */
  spelling: string | undefined;
  capitalShare: number;
}

export interface MixtureComponent extends BlendedModel {
  readonly weight: number;
  readonly levels: readonly Level[];
}

/** With no letter typed, and with one, a word that scores less than this (log10) is seldom near the top. */
const LIKELY = [-3.6, -4.7];
/** The likely words suffice to choose from when they outnumber those wanted by this much. */
const PLENTY = 4;

const fromLog10 = (score: number) => Math.exp(score * Math.LN10);

/** The trained models' prediction after one context. */
export class NgramMixture {
  readonly components: readonly MixtureComponent[];
  readonly ownWeight: number;

  constructor(members: readonly BlendedModel[], weights: readonly number[], history: readonly string[]) {
    this.components = members.map(({ model, own }, index) => ({
      model,
      own,
      weight: weights[index],
      levels: levelsAt(model, history),
    }));
    this.ownWeight = this.components.reduce((sum, { own, weight }) => sum + (own ? weight : 0), 0);
  }

  /** Each model's likeliest accepted tokens that start with a prefix and are likelier than `floor`. */
  propose(
    prefix: string,
    count: number,
    accepts: (token: string, capitalShare: number) => boolean,
    floor = 0,
  ): string[] {
    return this.components.flatMap(({ model, levels }) => {
      const { vocabulary } = model;
      const range = vocabulary.rangeOf(prefix);
      const searched =
        prefix.length < LIKELY.length ? thinned(model, levels, range, LIKELY[prefix.length], count) : levels;
      const wanted = (id: number) => accepts(vocabulary.tokenOf(id), vocabulary.capitalShareOf(id));
      const best = bestOf(searched, range, count, wanted, Math.log10(floor));
      return best.map(({ id }) => vocabulary.tokenOf(id));
    });
  }

  scoresOf(token: string): NgramScores {
    const scores: NgramScores = {
      probability: 0,
      own: 0,
      bigram: 0,
      unigram: 0,
      matched: 0,
      ownMatched: 0,
      spelling: undefined,
      capitalShare: 0,
    };
    for (const component of this.components) addScores(component, token, scores);
    return scores;
  }

  /** The probability of all words with a prefix, regardless of context. */
  massOf(prefix: string): number {
    return this.components.reduce((sum, { model, weight }) => {
      const [from, to] = model.vocabulary.rangeOf(prefix);
      const { cumulative } = searchIndexOf(model);
      return sum + weight * (cumulative[to] - cumulative[from]);
    }, 0);
  }

  /** The bundled model, if one speaks here. */
  get bundled(): Model | undefined {
    return this.components.find(({ own }) => !own)?.model;
  }

  /** The share of its unigram probability that a word keeps when no context speaks for it. */
  get leftover(): number {
    return this.components.reduce((sum, { levels, weight }) => sum + weight * fromLog10(levels.at(-1)!.paid), 0);
  }
}

function thinned(model: Model, levels: readonly Level[], [from, to]: IdRange, least: number, count: number): Level[] {
  return levels.map((level) => {
    const successors = searchIndexOf(model).likeliest(level, least);
    const plenty = lowerBound(successors.ids, to) - lowerBound(successors.ids, from) > PLENTY * count;
    return plenty ? { ...level, successors } : level;
  });
}

function addScores({ model, own, weight, levels }: MixtureComponent, token: string, scores: NgramScores): void {
  const { vocabulary } = model;
  const id = vocabulary.idOf(token);
  if (id < 0) return;
  // From the empty context up, each level that has the token overrules the shorter ones.
  let [score, unigram, bigram, matched] = [0, 0, 0, 0];
  for (let depth = levels.length - 1; depth >= 0; depth--) {
    const { successors, length } = levels[depth];
    const index = length === 0 ? id : indexIn(successors, id);
    score = index < 0 ? score + successors.backoff : successors.scoreAt(index);
    if (index >= 0) matched = length;
    if (length === 0) unigram = score;
    if (length <= 1) bigram = score;
  }
  const probability = weight * fromLog10(score);
  if (probability > scores.probability) {
    scores.spelling = vocabulary.spellingOf(id);
    scores.capitalShare = vocabulary.capitalShareOf(id);
  }
  scores.probability += probability;
  scores.unigram += weight * fromLog10(unigram);
  scores.bigram += weight * fromLog10(bigram);
  if (own) {
    scores.own += probability;
    scores.ownMatched = Math.max(scores.ownMatched, matched);
  } else scores.matched = matched;
}
