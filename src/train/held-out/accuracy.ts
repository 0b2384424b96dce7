import { bestOf, levelsOf, type Level } from '../../ngram/backoff';
import type { Model } from '../../ngram/model';
import type { Successors } from '../../ngram/successors';
import { isWord } from '../../text/tokens';

/** The shares of words, from 0 to 1, that came first and among the first three before their first letter. */
export interface Accuracy {
  readonly top1: number;
  readonly top3: number;
}

/** Enough for the best few words of any context to be among them, or among that context's own successors. */
const COMMON_TOKENS = 300;

/** The empty context, cut down to its likeliest successors so that each prediction need not scan the vocabulary. */
function commonSuccessors(model: Model): Successors {
  const levels = levelsOf(model, []);
  return levels[0].successors.atLeast(bestOf(levels, [0, model.vocabulary.size], COMMON_TOKENS).at(-1)!.score);
}

/** Gives the ids of the `count` best words after the tokens of a paragraph, in plain backoff order. */
export function backoffPredictor(model: Model, count: number): (tokens: readonly string[]) => number[] {
  const { vocabulary } = model;
  const common = commonSuccessors(model);
  const trim = (level: Level): Level => (level.length > 0 ? level : { ...level, successors: common });
  const offers = (id: number): boolean => isWord(vocabulary.tokenOf(id));
  // Most of the time goes into the long lists after one token, and those contexts come again and again.
  const known = new Map<string, number[]>();
  return (tokens) => {
    const context = model.contextOf(tokens);
    const levels = levelsOf(model, context);
    const key = context.slice(context.length - levels[0].length).join();
    if (!known.has(key))
      known.set(
        key,
        bestOf(levels.map(trim), [0, vocabulary.size], count, offers).map(({ id }) => id),
      );
    return known.get(key)!;
  };
}

/** Each word of some paragraphs of folded tokens, with the tokens before it. That list is reused. */
export function* questionsIn(
  paragraphs: readonly (readonly string[])[],
): Iterable<{ before: readonly string[]; word: string }> {
  for (const paragraph of paragraphs) {
    const before: string[] = [];
    for (const token of paragraph) {
      if (isWord(token)) yield { before, word: token };
      before.push(token);
    }
  }
}

export function accuracyOf(model: Model, paragraphs: readonly (readonly string[])[]): Accuracy {
  const predict = backoffPredictor(model, 3);
  const places = Array.from(questionsIn(paragraphs), ({ before, word }) =>
    predict(before).indexOf(model.vocabulary.idOf(word)),
  );
  const shareWithin = (count: number): number =>
    places.filter((place) => place >= 0 && place < count).length / places.length;
  return { top1: shareWithin(1), top3: shareWithin(3) };
}
