import type { Language } from '../languages/packs';
import type { Place } from '../text/prose/view';

/** The layer that speaks most for a word. */
export type Origin = 'model' | 'workspace' | 'document' | 'phrases';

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

export interface Suggestions {
  /** The word under the cursor, which a suggestion replaces. */
  readonly from: number;
  readonly to: number;
  /** Its letters after the cursor are the next word, which the writer is typing in front of. They must stay. */
  readonly inFront: boolean;
  /** Best first. */
  readonly words: readonly Suggestion[];
  /** Texts to insert at the cursor: the one to show, and then alternatives. None when nothing is worth showing. */
  readonly ghosts: readonly string[];
  /** The first of them word by word, or why there is none. */
  readonly ghost: Ghost;
  /** Why no word of the language is offered. A literal or a remembered phrase still may be. */
  readonly silence?: Silence;
}

export interface GhostWord {
  /** What it adds to the ghost text, with the mark and the space before it. */
  readonly text: string;
  readonly word: string;
  /** Given the words before it. */
  readonly probability: number;
}

/** Why there is no ghost text, in a place where there is prose. */
export type Withheld =
  | { readonly reason: 'no room' | 'no word' | 'language in doubt' }
  | { readonly reason: 'too short'; readonly word: string }
  | { readonly reason: 'early'; readonly word: string; readonly probability: number }
  | { readonly reason: 'unlikely'; readonly word: string; readonly probability: number; readonly needed: number };

/** Ghost text word by word, or why there is none. */
export interface Ghost {
  readonly words: readonly GhostWord[];
  /** The keys that it is expected to save, less the price of reading it and of its being wrong. */
  readonly gain?: number;
  /** It was chosen at an earlier key, and the writer is typing through it. */
  readonly held?: boolean;
  readonly withheld?: Withheld;
}

export const textOfGhost = ({ words }: Ghost): string => words.map(({ text }) => text).join('');

export const EAGERNESSES = ['quiet', 'balanced', 'eager'] as const;
export type Eagerness = (typeof EAGERNESSES)[number];

export interface Preferences {
  /** The writer's usual language, for a document that is still too short to tell by. */
  readonly language?: Language;
  /** Learn from the document and the workspace; otherwise give the trained model's plain backoff order. */
  readonly adapt: boolean;
  readonly eagerness: Eagerness;
  readonly filterOffensive: boolean;
  /** Never offered. */
  readonly blockedWords: readonly string[];
  /** Offered although the filter lists them. */
  readonly allowedWords: readonly string[];
  /** Offered whole, from their first letters. */
  readonly phrases: readonly string[];
}

export const DEFAULT_PREFERENCES: Preferences = {
  adapt: true,
  eagerness: 'balanced',
  filterOffensive: true,
  blockedWords: [],
  allowedWords: [],
  phrases: [],
};
