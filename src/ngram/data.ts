import type { Sections } from './sections';

/** A loaded model. With every page inflated it is plain data, which a worker can transfer. */
export interface ModelData {
  readonly traits: Traits;
  readonly vocabulary: VocabularyData;
  /** A trie, from the unigrams up. The contexts of each layer are the n-grams of the layer before. */
  readonly layers: readonly Layer[];
}

/** How the model was trained, as far as its users must know. */
export interface Traits {
  readonly recipe: string;
  /** Whether scores are probabilities. */
  readonly normalized: boolean;
  /** Whether each sentence started afresh, and not just each paragraph. */
  readonly sentences: boolean;
  /** Tokens that were taken out of the text, so that their neighbours met. */
  readonly skipped: readonly string[];
  /** Whether the same was done to every token outside the vocabulary. */
  readonly skipsUnknown: boolean;
}

export interface VocabularyData {
  /** The folded tokens in order, end to end. */
  readonly text: string;
  /** Where each token starts in `text`, and lastly where the text ends. */
  readonly offsets: Uint32Array;
  /** An open-addressed hash table of ids plus one. */
  readonly slots: Uint32Array;
  readonly seed: number;
  /** For each token, an index into `CASINGS`, or `IRREGULAR`. */
  readonly casings: Uint8Array;
  readonly irregular: ReadonlyMap<number, string>;
  /** In 255ths. */
  readonly capitalShares: Uint8Array;
}

/** The n-grams of one order, sorted by context and then by last token. A page is a run of its contexts. */
export interface Layer {
  /** The log10 that each code stands for. */
  readonly scores: Float32Array;
  readonly backoffs: Float32Array;
  /** For each page, and lastly for the end of the layer, the index of its first context and of its first n-gram. */
  readonly firstContexts: Uint32Array;
  readonly firstNgrams: Uint32Array;
  /** For each page, a way to its sections in the file, until it is inflated into the arrays below. */
  readonly deflated: ((() => Sections) | undefined)[];
  /** For each context, where its successors start within its page. */
  readonly starts: Uint16Array;
  readonly backoffCodes: Uint8Array;
  /** For each n-gram, its last token; but see `UNRESOLVED`. */
  readonly ids: Uint32Array;
  readonly scoreCodes: Uint8Array;
}

/** Set in a context's first id until the context is first used. Till then its ids are the gaps that the file has. */
export const UNRESOLVED = 1 << 29;
