import { parentOf } from '../paths';
import type { Note } from './listing';

const HOUR_MS = 3_600_000;

/** How many folders one goes up and down between two. */
function stepsBetween(from: string, to: string): number {
  const [up, down] = [from.split('/'), to.split('/')];
  let shared = 0;
  while (shared < up.length && up[shared] === down[shared]) shared++;
  return up.length + down.length - 2 * shared;
}

/** How little a note matters to writing in a folder. Being ten times as old counts as much as one more step away. */
export function remotenessFrom(folder: string | undefined): (note: Note) => number {
  const now = Date.now();
  return (note) =>
    (folder === undefined ? 0 : stepsBetween(folder, parentOf(note.path))) +
    Math.log10(1 + Math.max(0, now - note.modified) / HOUR_MS);
}
