import type { ScoreRequest, Scores } from '../../neural/scorer';

/** What the large model's worker does. */
export interface LargeCalls {
  /** Gives the languages that the model knows. */
  load(path: string): Promise<readonly string[]>;
  /** The deadline counts from the epoch, since threads have clocks of their own. With no candidates, it only prepares. */
  score(document: number, request: ScoreRequest): Promise<Scores | undefined>;
}

export interface LargeWorker {
  readonly calls: LargeCalls;
  stop(): void;
}

/** Calls that are under way when the worker dies are rejected. */
export type StartLargeWorker = (died: (error: Error) => void) => LargeWorker;
