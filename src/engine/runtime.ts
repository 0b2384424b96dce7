import type { Codec } from '../ngram/sections';
import type { LargeStatus } from './api';
import type { StartLargeWorker } from './large/protocol';

/** All that the engine needs of the place where it runs. */
export interface Runtime {
  readonly codec: Codec;
  /** A file that ships with Foreword, by its path from the root of the installation. */
  readonly readInstalled: (path: string) => Promise<Uint8Array>;
  readonly readModel: (location: string) => Promise<Uint8Array>;
  /** Lets the messages that are waiting for this thread go first. */
  readonly nextTurn: () => Promise<void>;
  /** Missing in a browser. */
  readonly startLargeWorker?: StartLargeWorker;
}

/** How the engine is used. */
export interface Usage {
  /**
   * A writer is waiting: it reads in the background, and answers with what it has. Otherwise an answer waits for all the
   * text and every model, so that it is the same each time.
   */
  readonly interactive?: boolean;
  /** There will be few questions, so a model's pages are inflated only as they are needed. */
  readonly lazy?: boolean;
  /** Told of a bundled model that cannot be read. Without this, questions fail with that error. */
  readonly failed?: (error: Error) => void;
  readonly largeChanged?: (status: LargeStatus) => void;
}
