import { anyIn, ORDINARY, VERB, WORD_END, WORD_START } from '../prose/terms';
import type { Label } from './labels';
import { countWords, type Line, SIGN, withoutMarkup } from './lines';
import type { Range } from './range';

/** How far from its label a sentence is followed, in characters. */
const REACH = 400;
/** A question takes its answer with it, and the stop of `no.` or `1.` ends nothing. */
const STOP = /(?<=[^\s.]{4}|\s\p{Ll}{3}|\d\d\d)[.!]["'”’)*_]*\s+(?=[^\p{Ll}\d\s])/gu;

const PRONOUN = new RegExp(`^${anyIn('pronouns')}${WORD_END}`, 'iu');
const LONGEST_AFTERTHOUGHT = 8;
const DETERMINER = new RegExp(`${WORD_START}(?:${anyIn('determiners')} )?$`, 'iu');

/** The wrapped lines around an offset of a line, as far as a sentence is followed. */
function paragraphAround(line: Line, { from, to }: Range): Range {
  let [first, last] = [line, line];
  for (let other; first.from > from - REACH && (other = first.previous) && first.continues(other);) first = other;
  for (let other; last.to < to + REACH && (other = last.next) && (other.from < to || other.continues(last));)
    last = other;
  return { from: Math.max(first.from, from - REACH), to: Math.min(last.to, to + REACH) };
}

/** The sentence that holds a label, with the next if that is a short one about the same thing: "It is marigold." */
export function sentenceAround(source: string, line: Line, label: Range): Range {
  const paragraph = paragraphAround(line, label);
  const stops = [...source.slice(paragraph.from, paragraph.to).matchAll(STOP)].map(({ index, 0: stop }) => ({
    from: paragraph.from + index,
    to: paragraph.from + index + stop.length,
  }));
  const from = stops.findLast((stop) => stop.to <= label.from)?.to ?? paragraph.from;
  const [end, nextEnd] = stops.filter((stop) => stop.from >= label.to);
  if (!end) return { from, to: paragraph.to };
  const to = nextEnd?.from ?? paragraph.to;
  return { from, to: isAfterthought(withoutMarkup(source.slice(end.to, to))) ? to : end.from };
}

export function isAfterthought(sentence: string): boolean {
  const words = countWords(sentence);
  return words === 1 || (words <= LONGEST_AFTERTHOUGHT && PRONOUN.test(sentence));
}

/** A sentence without its label and the article before that, so that a model still learns "your password". */
export function aroundLabel(source: string, sentence: Range, label: Label): Range[] {
  const before = source.slice(Math.max(sentence.from, label.from - 12), label.from);
  const determiner = DETERMINER.exec(before);
  if (!determiner || /\d/.test(source.charAt(label.to))) return [sentence];
  return [
    { from: sentence.from, to: label.from - determiner[0].length },
    { from: label.to, to: sentence.to },
  ];
}

/** As in `code for the shed`, `key (office)` and `PIN Visa`. */
const OWNER = String.raw`(?:\s*\([^()]{1,40}\)|\s+${anyIn('prepositions')}(?:\s+\S+){1,4}?)?`;
const JOINT = String.raw`(?:(?<sign>\s*${SIGN})|\s+${VERB}(?:\s+${anyIn('adverbs')})?(?::|\s|$))`;
const SET_AS_LABEL = new RegExp(String.raw`(?:${OWNER}${JOINT}|\s+(?=\S*\d\S{2}|\S{2,}\d))\s*`, 'iuy');
const NAME = /(?: \p{Lu}[\p{L}\d]*)?(?=:)/uy;
const LONGEST_VALUE = 4;
/** No rule needs more of a sentence than this to tell what follows an everyday word. */
const HINT_REACH = 120;

/** Whether an everyday word such as `key` labels a short value. */
export function labelsValue(source: string, label: Label): boolean {
  const written = source.slice(label.from, label.to + HINT_REACH).replace(/[*_}]|<\/\w+>/g, '');
  NAME.lastIndex = source.slice(label.from, label.to).replaceAll('_', '').length;
  SET_AS_LABEL.lastIndex = NAME.lastIndex;
  if (NAME.test(written)) SET_AS_LABEL.lastIndex = NAME.lastIndex;
  const joint = SET_AS_LABEL.exec(written);
  if (!joint) return false;
  const [value] = written.slice(SET_AS_LABEL.lastIndex).split(/[.!?;](?:\s|$)|[\r\n]/, 1);
  const [first] = value.split(/[\s,]/, 1);
  if (/\d|^["'“„«]/.test(first)) return true;
  // "Run this code:" announces no secret. A line that is only a label is a title, and takes the lines under it.
  if (joint.groups!.sign && /[\r\n]/.test(joint[0])) return false;
  if (!joint.groups!.sign) return countWords(value.split(',', 1)[0]) < LONGEST_VALUE && !ORDINARY.test(first);
  return countWords(value) <= LONGEST_VALUE || /^(?:\p{Ll}{3,8}(?:,? |$)){10}/u.test(value);
}
