import { counted } from '../text/figures';

export interface Failure {
  readonly path: string;
  readonly cause: string;
  /** The extension of a document that was passed over for its kind alone. */
  readonly unreadKind?: string;
}

/** A sentence that counts the documents that were passed over, and one for each file that failed. */
export function describeFailures(failures: readonly Failure[]): string[] {
  const counts = new Map<string, number>();
  const sentences: string[] = [];
  for (const { path, cause, unreadKind } of failures) {
    if (unreadKind) counts.set(unreadKind, (counts.get(unreadKind) ?? 0) + 1);
    else sentences.push(`Could not read ${path}: ${cause}.`);
  }
  if (counts.size === 0) return sentences;
  const kinds = [...counts].sort(([, a], [, b]) => b - a).map(([kind, count]) => counted(count, `.${kind} file`));
  return [`Passed over ${new Intl.ListFormat('en-GB').format(kinds)}, which Foreword does not read.`, ...sentences];
}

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
