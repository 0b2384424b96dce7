import type { Place } from '../text/prose/view';

/** The layer that speaks most for a word. */
export type Origin = 'model' | 'workspace' | 'document';

export interface Suggestion {
  /** The whole word, cased as it would be inserted. */
  readonly word: string;
  readonly probability: number;
  readonly origin: Origin;
  /** Whether it changes typed letters, to mend a slip. */
  readonly corrects: boolean;
}

/** Why nothing is offered. */
export type Silence = Exclude<Place, 'prose'> | 'reading' | 'loading';

export interface WordList {
  /** The word under the cursor, which a suggestion replaces. */
  readonly from: number;
  readonly to: number;
  /** Best first. */
  readonly words: readonly Suggestion[];
}

export type Eagerness = 'quiet' | 'balanced' | 'eager';

export interface Preferences {
  /** Learn from the document and the workspace; otherwise give the trained model's plain backoff order. */
  readonly adapt: boolean;
  readonly eagerness: Eagerness;
  readonly filterOffensive: boolean;
  /** Never offered. */
  readonly blockedWords: readonly string[];
  /** Offered although the filter lists them. */
  readonly allowedWords: readonly string[];
}

export const DEFAULT_PREFERENCES: Preferences = {
  adapt: true,
  eagerness: 'balanced',
  filterOffensive: true,
  blockedWords: [],
  allowedWords: [],
};
