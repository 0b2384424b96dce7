import { isWord } from '../text/tokens';
import { bestOf, type Level, levelsOf } from './backoff';
import type { Model } from './model';
import type { Successors } from './successors';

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
