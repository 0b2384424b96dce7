import type { SourceLines } from '../../text/source/lines';
import { type Cues, Topic } from './topic';

/** No further than so many lines, and so many that have names, is looked at on either side of a comment. */
const LINES = 400;
const LINES_OF_CODE = 100;
/** Of a long line, as in a table of data, only the start. */
const NAMES_IN_A_LINE = 30;
/** So many lines of code away, a name counts half. */
const HALF_BELOW = 4;
const HALF_ABOVE = 2;
const HALF_FAR = 40;
/** A comment is mostly about what follows it. A docstring follows what it is about. */
const ABOVE_WEIGHT = 0.4;
/** Annotations and attributes may stand between a comment and its subject. */
const LINES_TO_SUBJECT = 3;

function* usesFrom(
  lines: SourceLines,
  start: number,
  step: 1 | -1,
  leads: boolean,
  seeksSubject: boolean,
): Iterable<[string, Partial<Cues>]> {
  const [weight, half] = leads ? [1, HALF_BELOW] : [ABOVE_WEIGHT, HALF_ABOVE];
  for (let distance = 0, passed = 0; passed < LINES && distance < LINES_OF_CODE; passed++) {
    const names = lines.readingOf(start + step * passed)?.names ?? [];
    if (names.length === 0) continue;
    const cues = { near: weight / (1 + (distance / half) ** 2), far: 1 / (1 + distance / HALF_FAR) };
    for (const { text, defines } of names.slice(0, NAMES_IN_A_LINE)) {
      yield [text, cues];
      if (seeksSubject && defines) yield [text, { subject: 1 }];
    }
    distance++;
    seeksSubject &&= distance < LINES_TO_SUBJECT && !names.some(({ defines }) => defines);
  }
}

/** The topic of the comment on a line: the names around it, the nearest strongest. */
export function topicAround(lines: SourceLines, index: number): Topic {
  const { inDocstring = false, tagged = [] } = lines.readingOf(index) ?? {};
  const seeksSubject = tagged.length === 0;
  return new Topic('comment', [
    ...tagged.map((name) => [name, { near: 1, subject: 1 }] as const),
    ...usesFrom(lines, index, 1, true, seeksSubject && !inDocstring),
    ...usesFrom(lines, index - 1, -1, inDocstring, seeksSubject && inDocstring),
  ]);
}
