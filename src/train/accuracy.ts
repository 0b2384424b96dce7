import { bestOf, levelsOf, type Level } from '../model/backoff';
import type { Model, Successors } from '../model/model';
import { isWord } from '../text/tokens';

/** The shares of words, from 0 to 1, that came first and among the first three before their first letter. */
export interface Accuracy {
  readonly top1: number;
  readonly top3: number;
}

/** Enough for the best few words of any context to be among them, or among that context's own successors. */
const COMMON_TOKENS = 300;

/** The empty context, cut down to its likeliest successors so that each prediction need not scan the vocabulary. */
function commonSuccessors(model: Model): Successors {
  const best = bestOf(levelsOf(model, []), [0, model.vocabulary.size], COMMON_TOKENS).sort((a, b) => a.id - b.id);
  return { ids: Uint32Array.from(best, ({ id }) => id), scoreAt: (index) => best[index].score, backoff: 0 };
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

/** Predicts every word of some paragraphs of folded tokens. */
export function accuracyOf(model: Model, paragraphs: readonly (readonly string[])[]): Accuracy {
  const predict = backoffPredictor(model, 3);
  let [words, first, firstThree] = [0, 0, 0];
  for (const paragraph of paragraphs) {
    const before: string[] = [];
    for (const token of paragraph) {
      if (isWord(token)) {
        const place = predict(before).indexOf(model.vocabulary.idOf(token));
        words++;
        if (place === 0) first++;
        if (place >= 0) firstThree++;
      }
      before.push(token);
    }
  }
  return { top1: first / words, top3: firstThree / words };
}
