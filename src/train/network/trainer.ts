import type { Lexicon } from '../../neural/lstm/data';
import { SampledLoss } from './loss';
import { createArena } from './matrix';
import { createParameters, type Parameters } from './parameters';
import { seeded } from '../random';
import type { Recipe } from './recipe';
import { Recurrence } from './recurrence';
import { batchOf, rateAt } from './schedule';

/** Trains a network in rounds. A round reads its runs to their ends, so only the parameters last from one to the next. */
export class Trainer {
  readonly parameters: Parameters;
  /** How many rounds are done. */
  round = 0;
  private readonly recurrence: Recurrence;
  private readonly loss: SampledLoss;

  /** `kernels` is the bytes of dist/training.wasm. */
  constructor(
    kernels: Uint8Array,
    readonly recipe: Recipe,
    readonly lexicon: Lexicon,
    readonly runs: readonly Uint16Array[],
  ) {
    if (runs.length === 0 || lexicon.tokens.length < recipe.negatives) {
      throw new Error('The corpus is too small to train a network on.');
    }
    const arena = createArena(kernels);
    this.parameters = createParameters(arena, recipe, lexicon);
    this.recurrence = new Recurrence(arena, recipe, this.parameters);
    this.loss = new SampledLoss(arena, recipe, this.parameters.embeddings, lexicon.priors);
  }

  /** The weights and the optimisers' state, which with `round` is all that a checkpoint needs. */
  get memory(): Float32Array[] {
    const { embeddings, pairEmbeddings, gates, biases, projection } = this.parameters;
    return [embeddings, pairEmbeddings, gates, biases, projection].flatMap((part) => part.memory);
  }

  /** Returns the mean sampled loss. */
  trainRound(): number {
    const { recurrence, recipe } = this;
    const { lanes, steps, windows, turns } = recipe;
    const random = seeded(recipe.seed + this.round + 1);
    const groups = Array.from({ length: turns }, (_, turn) => ({
      runs: this.runsOf(turn),
      carried: recurrence.blank(),
    }));
    let updates = this.round * windows * turns;
    let loss = 0;
    for (let window = 0; window < windows; window++) {
      for (const { runs, carried } of groups) {
        const batch = batchOf(runs, window * steps, steps, this.lexicon.pairs);
        recurrence.forward(batch, carried);
        loss += this.loss.differentiate(recurrence.outputs, batch.targets, recurrence.outputGradients, random);
        recurrence.backward(batch);
        this.update(++updates);
      }
    }
    if (!Number.isFinite(loss)) throw new Error('Training diverged. Lower the learning rates.');
    this.round++;
    return loss / (lanes * steps * windows * turns);
  }

  private runsOf(turn: number): Uint16Array[] {
    const { lanes, turns } = this.recipe;
    const first = (this.round * turns + turn) * lanes;
    return this.runs.slice(first, first + lanes);
  }

  private update(count: number): void {
    const { rate, embeddingRate, pairRate, weightDecay, windows, turns } = this.recipe;
    const { embeddings, pairEmbeddings, gates, biases, projection } = this.parameters;
    const share = rateAt(count / (windows * turns), this.recipe);
    embeddings.update(share * embeddingRate);
    pairEmbeddings.update(share * pairRate);
    gates.update(count, share * rate, weightDecay);
    biases.update(count, share * rate, 0);
    projection.update(count, share * rate, weightDecay);
  }
}
