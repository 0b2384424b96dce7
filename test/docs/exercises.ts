import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../editor/driver/profile';

/** The ghost text that each exercise must bring. */
const GHOSTS = {
  'Thank you very m': /^uch/,
  'Please reply as soon as p': /^ossible/,
  'Professor Z': /^orvath/,
};

/** What some pages tell a newcomer to type. */
export function exercisesIn(...pages: string[]): { keys: string; ghost: RegExp }[] {
  const text = pages.map((page) => readFileSync(join(ROOT, page), 'utf8')).join('\n');
  const exercises = new Set(Array.from(text.matchAll(/\btype\s`([^`]+)`/gi), ([, keys]) => keys));
  assert.ok(exercises.size > 0);
  return [...exercises].map((keys) => ({ keys, ghost: GHOSTS[keys] ?? assert.fail(`“${keys}” has no answer`) }));
}
