import { ADDRESS_TRIGGER, isAddress } from './addresses';
import { LABEL_TRIGGER, labelledSecret } from './labels';
import { WORD_BREAKS, type Grammar, type Reader, type Region, type SyntaxRule } from './reader';
import { pattern, sticky } from './rules';
import { isSecret, SECRET_TRIGGER, spacedSecret } from './secrets';
import { OPAQUE, type Place } from './view';

const OPENING = '([{<"\'“‘„«*_';
const CLOSING = ')]}>"\'”’“»*_.,;:!?';
const RUN = sticky(`[^${WORD_BREAKS}]*`);
/** Whatever has no space for longer than this is encoded data. */
const LONGEST_RUN = 80;
const HOST_OR_FILE = /:\/|\.[a-z]{2,4}(?:\/|$)/;
const LABEL = new RegExp(LABEL_TRIGGER);
/** Brackets in a run that has none of these are part of a password, not markup. */
const MARKUP_IN_RUN = /\][([]|\[[[^@\d]|<\/|<\w+\/?>|\{[{%]|`|\\[a-z]{2}|\|.*\||&\w+;|\$.*\$/;

/** A run that is longer than a rule can see, such as an embedded image. */
const REST_OF_RUN: Region = { end: new RegExp(`(?=[${WORD_BREAKS}])`, 'g'), fill: OPAQUE, place: 'secret' };

/** Splits off the punctuation that ends a run. */
function partsOf(run: string): [word: string, punctuation: string] {
  let end = run.length;
  while (end > 0 && CLOSING.includes(run[end - 1])) end--;
  return [run.slice(0, end), run.slice(end)];
}

function placeOf(word: string, punctuation: string): Place {
  const address = isAddress(word, punctuation);
  if (address && HOST_OR_FILE.test(word)) return 'address';
  if (word.length > LONGEST_RUN || isSecret(word, punctuation)) return 'secret';
  return address ? 'address' : 'prose';
}

function maskWord(reader: Reader, run: string, stops: RegExp): boolean {
  const stop = run.search(stops);
  const isWhole = stop < 0 || (run.length <= LONGEST_RUN && !MARKUP_IN_RUN.test(run) && isSecret(...partsOf(run)));
  const [word, punctuation] = partsOf(isWhole ? run : run.slice(0, stop));
  const place = placeOf(word, punctuation);
  if (place === 'prose') return false;
  reader.mask(word.length, OPAQUE, place);
  // A full stop at the cursor may end the sentence or go on to `.org`; either way no word comes straight after it.
  for (const mark of /^[.:?!]*/.exec(punctuation)![0]) reader.mask(1, mark, place);
  return true;
}

interface Markup {
  readonly startLine: Grammar['startLine'];
  /** The characters at which `inline` may apply, as the inside of a character class. */
  readonly marks: string;
  /** Those of the marks that end an address. */
  readonly stops: string;
  readonly inline: SyntaxRule;
}

/** Completes a syntax with what all of them share: addresses and secrets. */
export function grammarOf({ startLine, marks, stops, inline }: Markup): Grammar {
  const stop = new RegExp(`[${stops}]`);
  const toNextMark = sticky(`[${stops}]|[^][^${WORD_BREAKS}${marks}${stops}(]*`);
  return {
    // The look-ahead dismisses most characters at once.
    trigger: new RegExp(
      pattern`(?![a-z ])(?:[\r\n${marks}]|${ADDRESS_TRIGGER}|${SECRET_TRIGGER})|${LABEL_TRIGGER}`,
      'g',
    ),
    startLine,
    read(reader) {
      if (inline(reader)) return;
      if (OPENING.includes(reader.character)) return void reader.at++;
      const [run] = reader.match(RUN)!;
      const isMasked =
        spacedSecret(reader) || (LABEL.test(run) && labelledSecret(reader)) || maskWord(reader, run, stop);
      if (!isMasked) reader.at += reader.match(toNextMark)![0].length;
      else if (reader.isNearHorizon) reader.state.region ??= REST_OF_RUN;
    },
  };
}
