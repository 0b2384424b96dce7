import { CANDIDATES, hasOwnScript, isInUsualScript, speaksAgainst } from '../../languages/clues';
import { languageOf, revised } from '../../languages/identify';
import { DEFAULT_LANGUAGE, type Language, packOf } from '../../languages/packs';
import type { Model } from '../../ngram/model';
import { fold, isWord, START } from '../../text/tokens';
import type { Candidate } from '../context';
import type { Concordance } from '../layers/concordance';
import type { History } from '../layers/history';
import { fitOf } from './fit';
import { prevailingLanguage } from './prevailing';

/** The tokens that the language is told from. */
const LANGUAGE_TOKENS = 50;
/** A paragraph of this many words speaks for itself. */
const ENOUGH_WORDS = 5;

// These are on the scale of `fitOf`. A model that is only a first guess is set aside sooner.
const SURE_FIT = 1;
const LEAST_FIT = -1.5;
const LEAST_FIRST_FIT = -0.55;
/** While the language is in doubt, a word this improbable more likely finishes a word of another language. */
const RARE = 5e-6;
/** With nothing else to go by, it takes this many letters to show that a word is the model's. */
const TELLING_LETTERS = 6;

/** What is known of the writer's language apart from the words at the cursor. */
export interface Surroundings {
  readonly document: Concordance;
  readonly workspace: Concordance;
  /** The editor's display language. */
  readonly preferred: Language | undefined;
}

interface Grounds {
  /** The words' clues tell the language, which is otherwise only expected. */
  readonly isTold: boolean;
  /** The rest of the document, or else the workspace, is in it too. */
  readonly isUsual: boolean;
}

/** The language at a cursor, as far as the words before it tell. */
export class LanguageChoice {
  private fitted: { readonly model: Model; readonly fit: number } | undefined;

  constructor(
    private readonly tokens: readonly string[],
    /** The last words before the cursor. */
    readonly words: readonly string[],
    /** The pack whose model is worth trying, if any. */
    readonly pack: Language | undefined,
    private readonly document: Concordance,
    private readonly grounds: Grounds,
  ) {}

  /** Whether the pack's model knows the words well enough to speak. */
  accepts(model: Model): boolean {
    const isGuess = !this.grounds.isTold && this.words.length < ENOUGH_WORDS;
    return this.words.length < 2 || this.fitOf(model) > (isGuess ? LEAST_FIRST_FIT : LEAST_FIT);
  }

  /** Whether the language is too uncertain to volunteer a word from the pack's model. The writer's own words are safe. */
  doubts(model: Model, typed: string, { document, workspace, trained }: Candidate): boolean {
    if (document.id >= 0 || trained.own > trained.probability / 2) return false;
    if (this.words.length < ENOUGH_WORDS && speaksAgainst(fold(typed), this.pack!)) return true;
    const fit = this.fitOf(model);
    if (workspace.id >= 0 || fit >= SURE_FIT) return false;
    return fit < 0 || trained.unigram < RARE || (!this.grounds.isTold && typed.length < TELLING_LETTERS);
  }

  private fitOf(model: Model): number {
    if (this.fitted?.model !== model) {
      this.fitted = {
        model,
        fit: fitOf(model, this.tokens, this.document.lexicon, this.grounds.isUsual ? SURE_FIT : 0),
      };
    }
    return this.fitted.fit;
  }
}

/** A display language says nothing about text in another script, or if there are no clues to confirm it by. */
const expectedFrom = (language: Language | undefined, lastLetters: string): Language =>
  language && CANDIDATES.includes(language) && !(hasOwnScript(language) && isInUsualScript(lastLetters))
    ? language
    : DEFAULT_LANGUAGE;

/** Follows the language through one document. */
export class LanguageTracker {
  private told: Language | undefined;
  private last: { readonly key: readonly unknown[]; readonly choice: LanguageChoice } | undefined;

  choose(history: History, typed: string, { document, workspace, preferred }: Surroundings): LanguageChoice {
    // Letters of another script tell the language at once; half a word in the usual script would only mislead.
    const clue = isWord(typed) && !isInUsualScript(typed) ? fold(typed) : '';
    const usual = prevailingLanguage(document) ?? prevailingLanguage(workspace);
    const expected = expectedFrom(usual ?? preferred, typed);
    const key = [history, clue, usual, expected];
    if (this.last?.key.every((part, at) => part === key[at])) return this.last.choice;

    const tokens = history.tokens.slice(-LANGUAGE_TOKENS);
    const words = [...tokens, clue].filter(isWord);
    const paragraph = [...tokens.slice(tokens.lastIndexOf(START) + 1), clue].filter(isWord);
    const ofParagraph = paragraph.length >= ENOUGH_WORDS ? languageOf(paragraph) : undefined;
    // Text that is mixed, rather than short, stays what it was.
    const isLong = words.length >= 2 * ENOUGH_WORDS;
    this.told = ofParagraph ?? languageOf(words) ?? (isLong ? this.told : undefined);
    const language = this.told ?? revised(expected, words);
    const choice = new LanguageChoice(tokens, words, packOf(language)?.id, document, {
      isTold: this.told !== undefined,
      isUsual: language === usual,
    });
    this.last = { key, choice };
    return choice;
  }
}
