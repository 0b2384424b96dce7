import { isWord, fold, START, startsWithCapital } from '../text/tokens';
import type { Candidate, PredictionContext } from './context';
import type { LiveDocument } from './document';
import { GAP } from './layers/concordance';
import type { Spot } from './layers/counted-view';
import { NONE } from './layers/records';

/** An n-gram model sees a word from no further than this. */
const TOKENS = 3;
/** The line is looked at this far from the cursor. */
const REACH = 80;
/** A word that has a capital less often than this has it for starting a sentence. */
const NAME_SHARE = 0.5;
/** Among a model's rarer words are halves of words, such as `derful`. */
const RAREST_NEXT_WORD = 1e-6;
/** The rest of a line that holds only closing marks, which the editor puts in along with the opening ones. */
export const ONLY_CLOSING_MARKS = /^[)\]}"”’'»*_~]+[ \t]*(?:\r?\n|$)/;

/** The text to the right of the word at the cursor. */
export interface Following {
  /** Its first tokens, as far as the paragraph goes. */
  readonly tokens: readonly string[];
  /** Where they stand, if they are the rest of the cursor's sentence. */
  readonly sentence: 'on this line' | 'on the next line' | undefined;
  /** The letters right after the cursor are the next word, with no space before it yet. */
  readonly inFront: boolean;
  /** Those letters and the typed ones also make a word together, as `t` and `here` do. */
  readonly joins: boolean;
}

const isKnown = ({ trained, document, workspace }: Candidate, rarest = 0) =>
  trained.unigram > rarest || document.counts[0] > 0 || workspace.counts[0] > 0;

export function followingAt(document: LiveDocument, offset: number, spot: Spot, context: PredictionContext): Following {
  const { prose, concordance } = document;
  const candidateOf = (written: string) => context.candidate(fold(written));
  const rest = prose.source(offset, spot.to);
  const isNextWord = () => startsWithCapital(rest) || !isWord(rest) || isKnown(candidateOf(rest), RAREST_NEXT_WORD);
  const inFront = rest !== '' && (spot.typed === '' || (offset === document.nextWordStart && isNextWord()));

  const written = inFront ? [rest] : [];
  for (let at = concordance.after(spot.gap); at !== NONE && written.length < TOKENS; at = concordance.after(at)) {
    const form = concordance.formAt(at).written;
    if (form === START || form === GAP) break;
    written.push(form);
  }

  const after = prose.source(inFront ? offset : spot.to, Math.min(prose.length, spot.to + REACH));
  const [first] = written;
  const opensSentence = () => startsWithCapital(first) && candidateOf(first).trained.capitalShare < NAME_SHARE;
  const goesOn = written.length > 0 && !ONLY_CLOSING_MARKS.test(after) && !opensSentence();
  return {
    tokens: written.map(fold),
    sentence: !goesOn ? undefined : /^[ \t]*\r?\n/.test(after) ? 'on the next line' : 'on this line',
    inFront,
    joins: inFront && spot.typed !== '' && isKnown(candidateOf(spot.typed + rest)),
  };
}
