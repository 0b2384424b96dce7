import { anyIn, VERB, WORD_END, WORD_START } from '../prose/terms';
import { labelsIn } from './labels';
import { countWords, SIGN } from './lines';

/**
 * How a heading, a short line or a table's cell speaks of secrets:
 *
 * - `names` them: "Passwords", "Password for the bank";
 * - `mentions` them: "Password Netflix";
 * - `hints` at them with an everyday word: "Codes";
 * - or has them as its `topic`: "Password hashing".
 */
export type Title = 'names' | 'mentions' | 'hints' | 'topic';

const LONGEST_TITLE = 8;
const LONGEST_HINT = 4;

const TOPIC = new RegExp(WORD_START + anyIn('topics') + WORD_END, 'iu');
/** What may follow a label that is the subject of its title. */
const AFTER_SUBJECT = new RegExp(
  String.raw`^(?:\P{L}*$|\s*[(,/&]|\s+${anyIn('prepositions', 'conjunctions')}\s)`,
  'iu',
);
const VALUE = new RegExp(String.raw`(?:${SIGN}|\s${VERB}\s)\s*[\p{L}\d]`, 'iu');

/** What kind of title a text without markup is, if it is one. */
export function titleOf(text: string): Title | undefined {
  const words = countWords(text);
  const labels = words <= LONGEST_TITLE ? labelsIn(text) : [];
  const subjects = labels.filter(({ to }) => AFTER_SUBJECT.test(text.slice(to)));
  if (!labels.some(({ sure }) => sure)) {
    return subjects.length > 0 && words <= LONGEST_HINT && !TOPIC.test(text) ? 'hints' : undefined;
  }
  if (TOPIC.test(labels.reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), text)))
    return 'topic';
  return subjects.length > 0 ? 'names' : 'mentions';
}

/** Whether a file's name says that it holds secrets, as `bank-passwords.txt` does. */
export const namesSecrets = (path: string): boolean =>
  titleOf(
    path
      .split(/[\\/]/)
      .at(-1)!
      .replace(/(?:\.\w+)+$/, '')
      .replace(/[_-]/g, ' '),
  ) === 'names';

/** Whether a text gives a value after its first label, as `Password: marigold` does. */
export function holdsValue(text: string): boolean {
  const [label] = labelsIn(text);
  return label !== undefined && VALUE.test(text.slice(label.from));
}
