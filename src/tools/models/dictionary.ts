import { readFileSync } from 'node:fs';
import { loadModule } from 'hunspell-asm';
import { installedPath } from '../../install';
import { fold } from '../../text/tokens';
import type { CleaningRecipe } from './recipe';

/** What a language's dictionaries say of a folded word. They only judge the corpus's words, and none of them ships. */
export interface Dictionary {
  /** In any case, so names too. */
  has(word: string): boolean;
  /** As a word that is no name. */
  hasOrdinary(word: string): boolean;
  readonly misspellings: ReadonlySet<string>;
}

interface CSpellFile {
  readonly dictionaryDefinitions: readonly { readonly suggestWords: readonly string[] }[];
}

const packaged = (...path: string[]): Buffer => readFileSync(installedPath('node_modules', ...path));

/** An entry reads `recieve->receive`. */
const misspellingsIn = (file: string): string[] =>
  (JSON.parse(packaged(file).toString()) as CSpellFile).dictionaryDefinitions
    .flatMap(({ suggestWords }) => suggestWords)
    .map((entry) => fold(entry.split('->')[0]));

export async function loadDictionary(recipe: CleaningRecipe): Promise<Dictionary> {
  const hunspell = await loadModule();
  const checkers = recipe.dictionaries.map((name) => {
    const [affixes, words] = ['index.aff', 'index.dic'].map((file) => hunspell.mountBuffer(packaged(name, file)));
    return hunspell.create(affixes, words);
  });
  const accepts = (spelling: string) => checkers.some((checker) => checker.spell(spelling));
  // Hunspell accepts any of its words in capitals.
  const has = (word: string) => accepts(word) || accepts(word.toUpperCase());
  return {
    has,
    hasOrdinary: recipe.capitalisesNouns ? has : accepts,
    misspellings: new Set(recipe.misspellings ? misspellingsIn(recipe.misspellings) : []),
  };
}
