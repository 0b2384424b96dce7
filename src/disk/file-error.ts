import { getSystemErrorMap } from 'node:util';

/** An error that names a file and says in plain words what is wrong with it. */
export function fileError(path: string, cause: unknown): Error {
  const { errno, message } = cause as NodeJS.ErrnoException;
  return new Error(`${path}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`, { cause });
}
