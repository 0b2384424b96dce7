import type { Meter } from '../work/progress';
import { wordsInCensus } from './count/choose-words';
import type { Census } from './count/word-counts';
import { censusOf, estimate } from './estimate/estimate';
import { budgetOf, type RecipeName, type TrainingOptions } from './options/options';
import { fileOf, pack } from './pack/pack';
import { sizesByRank } from './pack/prune';
import type { Selection } from './tokenize/paragraphs';
import type { Corpus } from './tokenize/tokenized-corpus';

interface ModelBytes {
  /** The model file. */
  readonly bytes: Uint8Array;
  readonly ngrams: number;
}

export interface TrainedRecipe extends ModelBytes {
  /** The model with at most this share of its n-grams. Single words are never pruned, and are not part of the share. */
  prunedTo(share: number): ModelBytes;
}

/** Trains one recipe after another on the same paragraphs, in memory and on this thread. */
export class RecipeTrainer {
  private readonly census: Census;

  constructor(
    private readonly corpus: Corpus,
    private readonly selection: Selection,
    private readonly options: TrainingOptions,
  ) {
    this.census = censusOf(corpus, selection, options);
  }

  get words(): number {
    return wordsInCensus(this.census);
  }

  /** Gives nothing if the recipe leaves no words to learn. */
  async train(recipe: RecipeName, meter: Meter): Promise<TrainedRecipe | undefined> {
    const estimated = await estimate(this.corpus, this.selection, { ...this.options, recipe }, meter, this.census);
    if (!estimated) return undefined;
    const { bytes, ngrams, cut } = pack(estimated, budgetOf(this.options));
    const prunedTo = (share: number): ModelBytes => {
      const sizes = sizesByRank(estimated);
      const words = estimated.words.tokens.length;
      const least = sizes.findIndex((size) => size - words <= (ngrams - words) * share);
      return { bytes: fileOf(estimated, { ...cut, least }), ngrams: sizes[least] };
    };
    return { bytes, ngrams, prunedTo };
  }
}
