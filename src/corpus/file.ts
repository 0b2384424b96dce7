export const STANDARD_INPUT = '-';

/** Plain data, so that it can be sent to a worker. */
export interface CorpusFile {
  readonly path: string;
  /** The size on disk; 0 for a pipe. */
  readonly bytes: number;
  /** An open file that holds a copy of what came through a pipe. It is read in place of the path. */
  readonly descriptor?: number;
  /** The index of the argument that it came from. */
  readonly part: number;
  /** The later arguments that reach it too. */
  readonly laterParts?: readonly number[];
}
