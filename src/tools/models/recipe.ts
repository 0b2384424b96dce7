import { readFileSync } from 'node:fs';
import picomatch from 'picomatch';
import { installedPath } from '../../install';
import type { Language } from '../../languages/packs';
import type { Recipe } from '../../train/network/recipe';

/** How much each source counts. The first glob that matches its name decides, and any other source counts as 1. */
export type Weights = Readonly<Record<string, number>>;

/** How a pack's models are built: models/<language>/recipe.json, which does not ship. */
export interface PackRecipe {
  /** Sources that no model learns. A model flatters the text that it was trained on, so the ranker is fitted on these. */
  readonly heldOut: readonly string[];
  readonly cleaning?: CleaningRecipe;
  readonly ngrams: {
    /** In megabytes. */
    readonly maxSize: number;
    readonly vocabulary?: number;
    readonly weights: Weights;
  };
  readonly network?: Partial<Recipe> & {
    readonly weights: Weights;
    /** The weights while the learning rate decays. A network keeps most of what it learned last. */
    readonly decayWeights: Weights;
  };
}

export interface CleaningRecipe {
  /** Packages that hold a Hunspell dictionary. */
  readonly dictionaries: readonly string[];
  /** A package's file of known misspellings, in CSpell's format. */
  readonly misspellings?: string;
  /** Globs for the sources that name private people: commits, minutes, mail. */
  readonly personal: readonly string[];
  /** Whether ordinary nouns have a capital, so that one is no sign of a name. */
  readonly capitalisesNouns?: boolean;
}

export const recipeOf = (language: Language): PackRecipe =>
  JSON.parse(readFileSync(installedPath('models', language, 'recipe.json'), 'utf8')) as PackRecipe;

export const weightOf = (source: string, weights: Weights): number =>
  Object.entries(weights).find(([glob]) => picomatch.isMatch(source, glob))?.[1] ?? 1;
