import type { Words } from '../../ngram/vocabulary-sections';
import { stopWordsOf } from '../../languages/words';
import { endsSentence, isWord, UNKNOWN } from '../../text/tokens';
import { languageOfCounts } from './language';
import { type Census, commonestOf } from './word-counts';
import type { Recipe } from '../options/recipes';
import { MARKERS } from '../tokenize/tokenize-job';

/** What becomes of a spelling that has no id in the model. */
const SKIP = -1;
export const SENTENCE_END = -2;

export interface WordChoice {
  readonly words: Words;
  /** From a spelling's id to its id in the model, `SKIP` or `SENTENCE_END`. */
  readonly roles: Int32Array;
  /** The tokens that the recipe takes out of the text. */
  readonly skipped: string[];
}

export interface WordLimits {
  readonly minCount: number;
  /** The most tokens to keep. */
  readonly size: number;
}

export function wordsInCensus({ tokens, occurrences }: Census): number {
  let words = 0;
  for (let id = 0; id < tokens.size; id++)
    if (occurrences[id] > 0 && isWord(tokens.textOf(id))) words += occurrences[id];
  return words;
}

/** Decides which tokens a model has, and gives them their ids in alphabetical order. */
export function chooseWords(census: Census, recipe: Partial<Recipe>, { minCount, size }: WordLimits): WordChoice {
  const { tokens, tokenIds, occurrences } = census;
  const stopWords = recipe.dropsStopWords ? stopWordsOf(languageOfCounts(census)) : new Set<string>();
  const fewest = Math.max(minCount, recipe.rarest ? recipe.rarest * wordsInCensus(census) : 0);
  const roles = new Int32Array(tokens.size);
  const skipped = new Set(stopWords);
  const candidates: number[] = [];
  for (let id = MARKERS.length; id < tokens.size; id++) {
    const token = recipe.wordsOnly ? tokens.textOf(id) : undefined;
    if (token && endsSentence(token)) roles[id] = SENTENCE_END;
    else if (token && (!isWord(token) || stopWords.has(token) || (recipe.dropsOneLetterWords && /^.$/u.test(token)))) {
      roles[id] = SKIP;
      if (isWord(token)) skipped.add(token);
    } else if (occurrences[id] >= fewest) candidates.push(id);
  }
  const kept = [...MARKERS.keys(), ...(candidates.length > size ? commonestOf(census, candidates, size) : candidates)]
    .map((id) => ({ id, text: tokens.textOf(id) }))
    .sort((a, b) => (a.text < b.text ? -1 : 1));
  const unknown = recipe.rarest ? SKIP : kept.findIndex(({ text }) => text === UNKNOWN);
  roles.forEach((role, id) => (roles[id] = role || unknown));
  kept.forEach(({ id }, index) => (roles[id] = index));
  return {
    words: {
      tokens: kept.map(({ text }) => text),
      spellings: kept.map(({ id }) => census.spellingOf(id)),
      capitalShares: kept.map(({ id }) => census.capitalShareOf(id)),
    },
    roles: tokenIds.map((id) => roles[id]),
    skipped: [...skipped].sort(),
  };
}
