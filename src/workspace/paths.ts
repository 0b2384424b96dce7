// A path is absolute, has forward slashes and does not end in one: `/home/ann`, `c:/notes`, `//server/share/notes`, or
// `scheme://authority/notes` for what is not on a disk. So the top of a Unix disk is the empty string.

const TOP = /^([a-z][\w+.-]+:\/\/[^/]*|\/\/[^/]+\/[^/]+|[a-z]:|)/i;

export const topOf = (path: string): string => TOP.exec(path)![0];

export const isOnDisk = (path: string): boolean => !topOf(path).includes('://');

/** Whether a path that a user wrote, with either kind of slash, starts at the top of a disk. */
export const isAbsolute = (path: string): boolean => /^([a-z]:)?[\\/]/i.test(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The top is its own parent. */
export const parentOf = (path: string): string => (path === topOf(path) ? path : path.slice(0, path.lastIndexOf('/')));

/** Whether a path is a folder's own, or lies below it. */
export const isWithin = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** The names that lead from a folder down to a path within it. */
export const namesBelow = (folder: string, path: string): string[] => path.slice(folder.length).split('/').slice(1);

/** The same for all the spellings that macOS and Windows take for one path. */
export const foldPath = (path: string): string => path.normalize().toLowerCase();

/** Where a path that was written in a file leads from a folder. */
export function resolvePath(folder: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  const top = topOf(path);
  let resolved = isAbsolute(path) ? top || topOf(folder) : folder;
  for (const name of path.slice(top.length).split('/')) {
    if (name === '..') resolved = parentOf(resolved);
    else if (name && name !== '.') resolved += `/${name}`;
  }
  return resolved;
}
