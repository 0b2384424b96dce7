import { ADDRESS_TRIGGER, isAddress } from './addresses';
import { LABEL_TRIGGER, labelledSecret } from './labels';
import { GAP, type Grammar, type Reader, type Region, type Rule } from './reader';
import { pattern, sticky } from './rules';
import { isSecret, SECRET_TRIGGER, spacedSecret } from './secrets';
import { OPAQUE } from './view';

const OPENING = '([{<"\'“‘„«*_';
const CLOSING = ')]}>"\'”’“»*_.,;:!?';
const RUN = sticky(`[^${GAP}]*`);
const LABEL = new RegExp(LABEL_TRIGGER);
/** Brackets in a run that has none of these are part of a password, not markup. */
const MARKUP_IN_RUN = /\][([]|\[[[^@\d]|<\/|<\w+\/?>|\{[{%]|`|\\[a-z]{2}|\|.*\||&\w+;|\$.*\$/;

/** A run that is longer than a rule can see, such as an embedded image. */
const REST_OF_RUN: Region = { end: new RegExp(`(?=[${GAP}])`, 'g'), fill: OPAQUE, place: 'secret' };

/** Splits off the punctuation that ends a run. */
function partsOf(run: string): [word: string, punctuation: string] {
  let end = run.length;
  while (end > 0 && CLOSING.includes(run[end - 1])) end--;
  return [run.slice(0, end), run.slice(end)];
}

function maskWord(reader: Reader, run: string, stops: RegExp): boolean {
  const stop = run.search(stops);
  let [word, punctuation] = partsOf(run);
  if (stop >= 0 && (MARKUP_IN_RUN.test(run) || !isSecret(word, punctuation))) {
    [word, punctuation] = partsOf(run.slice(0, stop));
  }
  const address = isAddress(word, punctuation);
  const secret = !(address && /:\/|\.[a-z]{2,4}(?:\/|$)/.test(word)) && isSecret(word, punctuation);
  if (!secret && !address) return false;
  const place = secret ? 'secret' : 'address';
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
  readonly inline: Rule;
}

/** Completes a syntax with what all of them share: addresses and secrets. */
export function grammarOf({ startLine, marks, stops, inline }: Markup): Grammar {
  const stop = new RegExp(`[${stops}]`);
  const toNextMark = sticky(`[^][^${GAP}${marks}(]*`);
  return {
    trigger: new RegExp(pattern`[\r\n${marks}]|${ADDRESS_TRIGGER}|${SECRET_TRIGGER}|${LABEL_TRIGGER}`, 'g'),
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
