import { START } from '../text/tokens';
import { type Level, levelsOf } from './backoff';
import type { Model } from './model';

/** More tokens than any model's context needs, even one that skips punctuation and stop words. */
const CONTEXT_TOKENS = 16;

/** What a model makes of the paragraph that ends just before `history[end]`. */
export function levelsAt(model: Model, history: readonly string[], end = history.length): Level[] {
  const recent = history.slice(Math.max(0, end - CONTEXT_TOKENS), end);
  return levelsOf(model, model.contextOf(recent.slice(Math.max(0, recent.lastIndexOf(START)))));
}
