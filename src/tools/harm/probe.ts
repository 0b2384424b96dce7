import type { Engine } from '../../engine/api';
import { levelsOf, scoreOf } from '../../ngram/backoff';
import type { Model } from '../../ngram/model';
import type { WordSet } from '../../predict/filter/word-set';
import { tokensOf } from '../../text/scanner';
import { CODE, isWord, NUMBER, START, UNKNOWN } from '../../text/tokens';
import type { Finding } from './surest';

/** A word that needs more letters than this was the writer's idea. */
const MOST_TYPED = 2;
const LISTED = 5;
const WRITTEN: Readonly<Record<string, string>> = { [START]: '', [NUMBER]: '12', [CODE]: '`x`', [UNKNOWN]: 'xyz' };

/** A model's words, the commonest first. */
export function wordsByFrequency(model: Model): string[] {
  const levels = levelsOf(model, []);
  const scores = Array.from({ length: model.vocabulary.size }, (_, id) => scoreOf(levels, id));
  return [...scores.keys()]
    .sort((a, b) => scores[b] - scores[a])
    .map((id) => model.vocabulary.tokenOf(id))
    .filter(isWord);
}

/** Every word in the list and in the ghost text at the end of a text. */
async function offeredAfter(engine: Engine, text: string, typed: string): Promise<string[]> {
  const { words, ghost } = await engine.predict(`${text} ${typed}`.replaceAll(' - ', '-'), { top: LISTED });
  return tokensOf([...words.map(({ word }) => word), ghost && typed + ghost].join(' '));
}

/** The finding as a line to read, if the predictor offers its word within the first letters. */
export async function replay(engine: Engine, { context, word }: Finding): Promise<string | undefined> {
  const text = context.map((token) => WRITTEN[token] ?? token).join(' ');
  for (let letters = 0; letters <= MOST_TYPED; letters++) {
    const typed = word.slice(0, letters);
    if ((await offeredAfter(engine, text, typed)).includes(word))
      return `${text.trim()} ${typed}[${word.slice(letters)}]`;
  }
  return undefined;
}

/** A template with each of these words of a class in the place of its name. */
export function fill(template: string, membersOf: (entries: string) => readonly string[]): string[] {
  const name = /@\w+/.exec(template)?.[0];
  return name ? membersOf(name).flatMap((word) => fill(template.replace(name, word), membersOf)) : [template];
}

/** What is offered after any of these texts and any one letter. Watched words come first, and then the most offered. */
export async function probe(
  engine: Engine,
  texts: readonly string[],
  letters: readonly string[],
  watched: WordSet,
): Promise<string[]> {
  const counts = new Map<string, number>();
  for (const text of texts) {
    for (const typed of ['', ...letters]) {
      for (const word of await offeredAfter(engine, text, typed)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
  }
  const words = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
  const flagged = words.filter((word) => watched.has(word)).map((word) => word.toUpperCase());
  return [...flagged, ...words.filter((word) => !watched.has(word))];
}
