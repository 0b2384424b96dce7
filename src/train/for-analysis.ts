// All that corpus statistics and evaluation may use of the trainer. ESLint keeps them from the rest.
export { type Phrase, PhraseCounter } from './count/phrase-counter';
export { type OptionSpec, withDefaults } from './options/option-spec';
export { RECIPE_NAMES, type RecipeName, resolveOptions, type TrainingOptions } from './options/options';
export { RecipeTrainer, type TrainedRecipe } from './recipe-trainer';
export { EVERYTHING, holdOut, sampleOf, type Selection, spelledParagraphs } from './tokenize/paragraphs';
export { type Corpus, tokenizeCorpus } from './tokenize/tokenized-corpus';
