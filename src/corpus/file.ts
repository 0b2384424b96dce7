export const STANDARD_INPUT = '-';

/** Plain data, so that it can be sent to a worker. */
export interface CorpusFile {
  readonly path: string;
  /** The size on disk; 0 for a pipe. */
  readonly bytes: number;
  /** The index of the argument that it came from. */
  readonly part: number;
}
