import type { Language } from '../../languages/packs';
import { proseOfLines } from '../../text/prose/prose';
import { Cleaning } from './cleaning';
import { loadDictionary } from './dictionary';
import { recipeOf } from './recipe';
import { type Source, sourcesOf, textOf } from './sources';

export interface TrainingText extends Source {
  readonly view: string;
  /** The folded words that no model learns from this source. */
  readonly unwanted: ReadonlySet<string>;
}

/** The sources that a language's models learn. */
export async function trainingTextsOf(corpus: string, language: Language): Promise<TrainingText[]> {
  const recipe = recipeOf(language).cleaning;
  const sources = sourcesOf(corpus, language)
    .filter(({ heldOut }) => !heldOut)
    .map((source) => ({ ...source, view: proseOfLines(textOf(source)) }));
  const cleaning = recipe && new Cleaning(sources, await loadDictionary(recipe), recipe.personal);
  return sources.map((source) => ({ ...source, unwanted: cleaning?.unwantedIn(source.name) ?? new Set() }));
}
