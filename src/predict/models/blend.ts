import { scoreOf } from '../../ngram/backoff';
import { levelsAt } from '../../ngram/levels-at';
import type { Model } from '../../ngram/model';
import { isWord } from '../../text/tokens';
import { TokenCache } from '../../ngram/token-cache';

/** The tokens that models are judged on. */
const BLEND_WINDOW = 200;
/** Before there is text to judge by, the writer's own models together weigh this much, as firmly as a few words. */
const OWN_PRIOR = 0.25;
const PRIOR_WORDS = 2;
const ROUNDS = 6;

export interface BlendedModel {
  readonly model: Model;
  /** Trained by the writer, not bundled. */
  readonly own: boolean;
}

/** Weighs models by how well they explain the words before the cursor. */
export class Blend {
  private readonly cache: TokenCache<number[]>;
  private readonly priors: number[];

  constructor(readonly members: readonly BlendedModel[]) {
    const owned = members.filter(({ own }) => own).length;
    this.priors = members.map(({ own }) => (own ? OWN_PRIOR / owned : 1 - OWN_PRIOR));
    this.cache = new TokenCache(BLEND_WINDOW, BLEND_WINDOW, (history, index) =>
      members.map(({ model }) => {
        const id = isWord(history[index]) ? model.vocabulary.idOf(history[index]) : -1;
        return id < 0 ? 0 : 10 ** scoreOf(levelsAt(model, history, index), id);
      }),
    );
  }

  /** The mixture under which those words are likeliest, by expectation-maximisation. */
  weightsAfter(history: readonly string[]): number[] {
    if (this.members.length < 2) return this.members.map(() => 1);
    const { values } = this.cache.follow(history);
    let weights = this.priors;
    for (let round = 0; round < ROUNDS; round++) {
      const credits = this.priors.map((prior) => prior * PRIOR_WORDS);
      for (const probabilities of values) credit(credits, weights, probabilities);
      const total = credits.reduce((sum, share) => sum + share);
      weights = credits.map((share) => share / total);
    }
    return weights;
  }
}

/** Shares one word out among the models that predicted it. */
function credit(credits: number[], weights: readonly number[], probabilities: readonly number[]): void {
  let mixed = 0;
  for (let member = 0; member < weights.length; member++) mixed += weights[member] * probabilities[member];
  if (mixed === 0) return;
  for (let member = 0; member < weights.length; member++) {
    credits[member] += (weights[member] * probabilities[member]) / mixed;
  }
}
