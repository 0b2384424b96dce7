/** A loaded model as plain data, which a worker can transfer. */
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

/** Numbers kept in a byte each: the log10 of the `i`th is `values[codes[i]]`. */
export interface Quantized {
  readonly codes: Uint8Array;
  readonly values: Float32Array;
}

/** The n-grams of one order, sorted by context and then by last token. */
export interface Layer {
  /** Where each context's successors start, and lastly how many n-grams there are. */
  readonly starts: Uint32Array;
  /** For each context. */
  readonly backoffs: Quantized;
  /** The last token of each n-gram. */
  readonly ids: Uint32Array;
  /** For each n-gram. */
  readonly scores: Quantized;
}

/** The buffers to list when a model is posted to another thread, so that they move and are not copied. */
export function buffersOf({ vocabulary, layers }: ModelData): ArrayBuffer[] {
  const { offsets, slots, casings, capitalShares } = vocabulary;
  const trie = layers.flatMap(({ starts, backoffs, ids, scores }) => [starts, backoffs.codes, ids, scores.codes]);
  return [offsets, slots, casings, capitalShares, ...trie].map((array) => array.buffer as ArrayBuffer);
}
