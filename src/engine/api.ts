// What the engine takes and gives. All of it is plain data, so that it can cross to another thread.
import type { Explanation } from '../predict/explanation';
import type { Preferences, Silence, Suggestion, Suggestions } from '../predict/suggestions';
import type { StagedFile } from '../text/commit/staged';
import type { Edit, Syntax } from '../text/prose/view';
import type { SourceSyntax } from '../text/source/languages';

export type { ExplainedWord, Explanation, LayerAccount, ModelAccount, Order } from '../predict/explanation';
export type { Eagerness, Ghost, Preferences, Silence, Suggestion, Suggestions, Withheld } from '../predict/suggestions';
export type { StagedFile } from '../text/commit/staged';
export type { Edit, Syntax } from '../text/prose/view';
export type { SourceSyntax } from '../text/source/languages';
export { DEFAULT_PREFERENCES, EAGERNESSES } from '../predict/suggestions';

export interface ModelFile {
  /** The file's path. */
  readonly location: string;
  /** What an explanation calls it. That is its location unless given. */
  readonly name?: string;
  /** The file is read again when this changes. */
  readonly version?: string;
  /** The content of a model that is not on a disk. */
  readonly bytes?: Uint8Array;
}

export interface ModelFailure {
  readonly location: string;
  readonly cause: string;
}

export interface LargeStatus {
  /** It is `resting` after a long time without typing, and `slow` while many of its answers come too late. */
  readonly state: 'loading' | 'ready' | 'slow' | 'resting' | 'failed';
  /** Why it failed. */
  readonly cause?: string;
  /** At how many keys it has been asked, and at how many of those it was late. */
  readonly keys: number;
  readonly late: number;
}

export interface DocumentContent {
  readonly text?: string;
  /** Markdown unless given. A source file's is the editor's id for its language, as in `source:python`. */
  readonly syntax?: Syntax | SourceSyntax;
}

export interface DocumentOptions extends DocumentContent {
  /** Predict with this model alone, in the order of its own scores. */
  readonly model?: ModelFile;
}

/** What a commit message is to know of its repository. A part that is missing stays as it was. */
export interface RepositoryState {
  /** The messages of past commits, the newest first. */
  readonly history?: readonly string[];
  readonly staged?: readonly StagedFile[];
}

export interface Cursor {
  /** The id under which the document was opened. */
  readonly document: string;
  readonly offset: number;
}

export interface SuggestRequest extends Cursor {
  /** How many words to list. */
  readonly words?: number;
  /** How many ghost texts to give: the one to show, and then alternatives. */
  readonly ghosts?: number;
  /** The distance between the editor's tab stops, by which columns are recognised. It is 4 unless given. */
  readonly tabSize?: number;
}

export interface PredictOptions extends Pick<DocumentContent, 'syntax'> {
  /** How many words to list. */
  readonly top?: number;
}

export interface Prediction {
  readonly words: readonly Suggestion[];
  /** Empty when there is none. */
  readonly ghost: string;
}

/**
 * The one way in to prediction. Calls take effect in the order in which they are made. A question is rejected with an
 * `AbortError` if its signal is aborted, or if its document is edited or closed before it has been answered.
 */
export interface Engine {
  /** Changes the preferences that are given, and keeps the others. */
  configure(preferences: Partial<Preferences>): Promise<void>;
  /** Blends these models with the bundled one, or uses them alone. Gives those that it has to do without. */
  useModels(files: readonly ModelFile[], alone?: boolean): Promise<ModelFailure[]>;
  /** The bundled n-gram models, each with its path from the root of the installation. */
  bundledModels(): Promise<{ readonly language: string; readonly path: string }[]>;
  /** Adds the large model in this file, or without a path takes it away. Resolves once it is ready or has failed. */
  useLargeModel(path?: string): Promise<LargeStatus | undefined>;
  /** Says what is wrong with a model file, if anything. A quick check trusts the checksum, and unpacks no n-grams. */
  checkModel(file: ModelFile, quick?: boolean): Promise<ModelFailure | undefined>;

  open(document: string, options?: DocumentOptions): Promise<void>;
  /** Each edit's offsets hold once the edits before it have been made. */
  edit(document: string, edits: readonly Edit[]): Promise<void>;
  /** Resolves when it has been learned. It speaks in that document only, and is forgotten when that is closed. */
  learnRepository(document: string, state: RepositoryState): Promise<void>;
  textOf(document: string): Promise<string>;
  close(document: string): Promise<void>;
  /** Adds a text to the workspace layer, in memory only. When that is full, the oldest texts make room. */
  learn(content: DocumentContent): Promise<void>;

  suggest(request: SuggestRequest, signal?: AbortSignal): Promise<Suggestions>;
  /** The same suggestions, with what each model and layer says of them. */
  explain(request: Omit<SuggestRequest, 'ghosts'>, signal?: AbortSignal): Promise<Explanation>;
  /** Why nothing would be offered at a cursor, if so. It waits for no reading or loading. */
  silenceAt(cursor: Cursor): Promise<Silence | undefined>;
  /** Whether the text at a cursor is in a language that no model knows, so that only the writer's words are offered. */
  lacksModelAt(cursor: Cursor): Promise<boolean>;
  /** What is offered at the end of a text. */
  predict(text: string, options?: PredictOptions, signal?: AbortSignal): Promise<Prediction>;

  /** Resolves when nothing is being loaded, read or learned. */
  settled(): Promise<void>;
}

export const aborted = (why: string): Error => new DOMException(why, 'AbortError');
export const isAbort = (error: unknown): boolean => (error as Error | undefined)?.name === 'AbortError';
