/** The text before a word. The same object is given for as long as only that word changes. */
export interface ScoredText {
  /** Its last few pages as they are written, with case, digits and code. */
  readonly text: string;
  /** Whether the document starts further up. */
  readonly isCut?: boolean;
  /** The folded tokens of its prose. */
  readonly tokens: readonly string[];
}

export interface ScoreRequest {
  readonly before: ScoredText;
  /** Tokens that are supposed to follow that text, when a phrase is looked ahead to. */
  readonly continuation: readonly string[];
  /** The letters that are typed of the word. */
  readonly typed: string;
  /** Folded tokens to score. */
  readonly candidates: readonly string[];
  /** Whether the scorer should add its own likeliest tokens for the typed letters. */
  readonly proposes: boolean;
  /** The time, by `performance.now()`, after which an answer is of no use. */
  readonly deadline: number;
}

/** How similar this context is to those in which a token appeared earlier in the document. */
export interface Similarity {
  /** The highest cosine. */
  readonly closest: number;
  /** The sum over those contexts, in which close ones count far more. */
  readonly weight: number;
}

export interface TokenScore {
  /** Undefined for a token that the scorer does not know. */
  readonly probability: number | undefined;
  /** For such a token, the log of how much likelier its ending is here than anywhere. */
  readonly endingLift?: number;
  /** From a scorer that remembers the document's contexts. */
  readonly similarity?: Similarity;
  /** From a scorer that spells words in pieces: the probability of a first piece that it did not follow up. */
  readonly opening?: number;
  /** And the share of `probability` for which it has looked whether the word ends there. */
  readonly checked?: number;
}

export interface Scores {
  /** For the candidates and the proposals. */
  readonly tokens: ReadonlyMap<string, TokenScore>;
  readonly proposals: readonly string[];
  /** The probability of all tokens that start with the typed letters, if it was asked to propose. */
  readonly mass: number;
  /** The probability of a word that it does not know. */
  readonly unknown: number;
  /** How well it foresaw the last tokens: the mean log of how much likelier it found each than it is anywhere. */
  readonly foresight?: number;
}

/** Scores words in one document, and may keep what it has read of it. Gives nothing if it would be late. */
export type Score = (request: ScoreRequest) => Promise<Scores | undefined>;

/** A neural language model. */
export interface Scorer {
  /** Each document gets a function of its own, so that none hears of another. */
  open(): Score;
}

/** A pretrained model that the writer has installed. It reads the text as it is written, and spells words in pieces. */
export interface LargeScorer extends Scorer {
  /** Empty until it has been loaded. */
  readonly languages: readonly string[];
}
