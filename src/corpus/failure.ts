export interface Failure {
  readonly path: string;
  readonly cause: string;
}

export const describeFailure = ({ path, cause }: Failure): string => `Could not read ${path}: ${cause}.`;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
  EBUSY: 'another program has locked it',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that leads back to itself',
  Z_BUF_ERROR: 'it is cut off',
  Z_DATA_ERROR: 'its compressed data is damaged',
};

/** Why a file could not be read, in words that follow its name. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? error.message;
}

/** For what a library throws, which speaks of the format's insides. */
export const damaged = (kind: string, cause?: unknown): Error =>
  new Error(`it is cut off or damaged, or is not ${kind}`, { cause });
