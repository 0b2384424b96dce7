import { anyIn, ORDINARY, VERB, WORD_END, WORD_START } from '../prose/terms';
import type { Label } from './labels';
import { countWords, type Line, SIGN, withoutMarkup } from './lines';
import { type Range, split } from './range';

/** How far from its label a sentence is followed, in characters. */
const REACH = 400;
/** A question takes its answer with it, and the stop of `no.` or `1.` ends nothing. */
const STOP = /[.!](?<=(?:[^\s.]{4}|\s\p{Ll}{3}|\d\d\d).)["'”’)*_]*\s+(?=[^\p{Ll}\d\s])/gu;

const PRONOUN = new RegExp(`^${anyIn('pronouns')}${WORD_END}`, 'iu');
/** In words. */
const LONGEST_AFTERTHOUGHT = 8;
const LONGEST_VALUE = 4;
const INNER_SIGN = new RegExp(String.raw`\S\s*${SIGN}\s*\S`);
const DETERMINER = new RegExp(`${WORD_START}(?:${anyIn('determiners')} )?$`, 'iu');

/** The wrapped lines around an offset of a line, as far as a sentence is followed. */
function paragraphAround(line: Line, { from, to }: Range): Range {
  let [first, last] = [line, line];
  for (let other; first.from > from - REACH && (other = first.previous) && first.continues(other);) first = other;
  for (let other; last.to < to + REACH && (other = last.next) && (other.from < to || other.continues(last));)
    last = other;
  return { from: Math.max(first.from, from - REACH), to: Math.min(last.to, to + REACH) };
}

/** The sentence that holds a label, with short ones beside it that are about the same thing: "It is marigold." */
export function sentenceAround(source: string, line: Line, label: Range): Range {
  const paragraph = paragraphAround(line, label);
  const sentences = split(source, paragraph, STOP);
  const textAt = (at: number) => withoutMarkup(source.slice(sentences[at].from, sentences[at].to));
  let first = sentences.findLastIndex(({ from }) => from <= label.from);
  let last = first;
  while (last + 1 < sentences.length && isAfterthought(textAt(last + 1))) last++;
  if (first > 0 && pointsBack(textAt(first)) && countWords(textAt(first - 1)) <= LONGEST_VALUE) first--;
  return { from: sentences[first].from, to: sentences[last].to };
}

/** "That is the password", "It is marigold". */
export const pointsBack = (sentence: string): boolean =>
  countWords(sentence) <= LONGEST_AFTERTHOUGHT && PRONOUN.test(sentence);

export const isAfterthought = (sentence: string): boolean =>
  countWords(sentence) === 1 || pointsBack(sentence) || isShortEntry(sentence);

/** `Netflix: marigold`. */
export const isShortEntry = (text: string): boolean => countWords(text) <= LONGEST_VALUE && INNER_SIGN.test(text);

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
const OWNER = String.raw`(?:\s*\([^()]{1,40}\)|\s+${anyIn('prepositions')}(?:\s+\S+){1,9}?)?`;
const JOINT = String.raw`(?:(?<sign>\s*${SIGN})|\s+${VERB}(?:\s+${anyIn('adverbs')})?(?::|\s|$))`;
const SET_AS_LABEL = new RegExp(String.raw`(?:${OWNER}${JOINT}|\s+(?=\S*(?:\p{L}\d|\d\p{L})))\s*`, 'iuy');
const NAME = /(?: \p{Lu}[\p{L}\d]*)?(?=:)/uy;
/** No rule needs more of a sentence than this to tell what follows an everyday word. */
const HINT_REACH = 120;

/** Whether an everyday word such as `key` labels a short value. */
export function labelsValue(source: string, line: Line, label: Label): boolean {
  // `pass marigold`
  if (label.from === line.from && /^ \S+\s*$/.test(source.slice(label.to, Math.min(line.to, label.to + HINT_REACH))))
    return true;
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
  if (!joint.groups!.sign) return countWords(value.split(',', 1)[0]) <= LONGEST_VALUE && !ORDINARY.test(first);
  return countWords(value) <= LONGEST_VALUE;
}
