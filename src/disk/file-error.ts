import { getSystemErrorMap } from 'node:util';

/** What went wrong, without the system call and the path that Node puts in its messages. */
export function plainCauseOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** An error that names a file and says in plain words what is wrong with it. */
export const fileError = (path: string, cause: unknown): Error =>
  new Error(`${path}: ${plainCauseOf(cause)}`, { cause });
