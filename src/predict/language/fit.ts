import type { Model } from '../../ngram/model';
import { isWord, startsWithCapital } from '../../text/tokens';
import type { Lexicon } from '../layers/lexicon';

/** What a word says for a model being in its language: by the least log10 probability that the model gives it. */
const EVIDENCE = [
  { least: -4, weight: 1 },
  { least: -5, weight: 0.6 },
  { least: -5.7, weight: 0.1 },
  { least: -Infinity, weight: -0.3 },
];
const UNKNOWN_WORD = -0.7;
/** Words this short are common in many languages by chance, so they say little in favour. */
const SHORT_WORD = 2;
const SHORT_WORD_AT_MOST = 0.25;
/** The evidence stays within this of zero, so that a few words can turn it. */
const BOUND = 2.5;

function weightOf({ vocabulary, contexts }: Model, word: string): number {
  const id = vocabulary.idOf(word);
  if (id < 0) return UNKNOWN_WORD;
  const score = contexts.get([])!.scoreAt(id);
  const { weight } = EVIDENCE.find(({ least }) => score >= least)!;
  return word.length > SHORT_WORD ? weight : Math.min(weight, SHORT_WORD_AT_MOST);
}

/** Names, acronyms and terms with digits belong to any language. */
function isName(lexicon: Lexicon, word: string): boolean {
  const spellings = [...lexicon.spellingsOf(lexicon.idOf(word))];
  return spellings.some(
    ([spelling, uses]) => (uses > 0 && startsWithCapital(spelling)) || /.[\p{Lu}\d]/u.test(spelling),
  );
}

/**
 * How well a model fits the end of a document's tokens: positive where it finds the words common, and negative where it
 * does not know them. This tells even a language for which there are no clues. A repeated word counts once.
 */
export function fitOf(model: Model, tokens: readonly string[], lexicon: Lexicon, prior: number): number {
  const words = tokens.filter((token, at) => isWord(token) && !tokens.includes(token, at + 1));
  return words.reduce((fit, word) => {
    const weight = weightOf(model, word);
    return weight < 0 && isName(lexicon, word) ? fit : Math.max(-BOUND, Math.min(fit + weight, BOUND));
  }, prior);
}
