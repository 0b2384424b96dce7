import type { Failure } from '../corpus/failure';
import type { Language } from '../languages/packs';
import type { Rules } from '../workspace/rules';
import type { HeldOutAccuracy } from './held-out/accuracy';
import type { TrainingOptions } from './options/options';

export interface TrainingRequest extends Partial<TrainingOptions> {
  /** Files and folders; `-` is standard input. */
  readonly corpus: readonly string[];
  /** What to leave out of those folders, besides what their own ignore files and settings do. */
  readonly rules?: Rules;
  /** The file to write. A name that ends in `.arpa` or `.arpa.gz` gets the whole model as ARPA text. */
  readonly out: string;
  /** The model file to compare accuracy with. By default it is the bundled one for the corpus's language. */
  readonly inUse?: string;
}

export interface ImportRequest extends Partial<Pick<TrainingOptions, 'maxSize'>> {
  /** An ARPA file, gzipped or not; `-` is standard input. */
  readonly arpa: string;
  readonly out: string;
}

export interface ModelSummary {
  /** Distinct words. */
  readonly vocabulary: number;
  readonly ngrams: number;
  readonly bytes: number;
}

export interface Summary extends ModelSummary {
  /** The files that gave text. */
  readonly files: number;
  readonly failures: readonly Failure[];
  readonly words: number;
  readonly language?: Language;
  /** Missing for a tiny or tokenized corpus, and for ARPA output. */
  readonly heldOut?: HeldOutResult;
}

export interface HeldOutResult {
  readonly words: number;
  /** Of a twin of the new model that was trained without these words. */
  readonly trained: HeldOutAccuracy;
  /** Missing if no model knows the language. */
  readonly inUse?: HeldOutAccuracy;
}

/** What a run leaves to be written. */
export interface Product<S extends ModelSummary> {
  readonly chunks: readonly Uint8Array[];
  readonly summary: S;
}

export const isArpaPath = (path: string): boolean => /\.arpa(\.gz)?$/i.test(path);
export const isGzipPath = (path: string): boolean => /\.gz$/i.test(path);
