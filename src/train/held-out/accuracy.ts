import { backoffPredictor } from '../../ngram/backoff-predictor';
import type { Model } from '../../ngram/model';
import { isWord } from '../../text/tokens';

/** The shares of words, from 0 to 1, that came first and among the first three before their first letter. */
export interface HeldOutAccuracy {
  readonly top1: number;
  readonly top3: number;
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

export function accuracyOf(model: Model, paragraphs: readonly (readonly string[])[]): HeldOutAccuracy {
  const predict = backoffPredictor(model, 3);
  const places = Array.from(questionsIn(paragraphs), ({ before, word }) =>
    predict(before).indexOf(model.vocabulary.idOf(word)),
  );
  const shareWithin = (count: number): number =>
    places.filter((place) => place >= 0 && place < count).length / places.length;
  return { top1: shareWithin(1), top3: shareWithin(3) };
}
