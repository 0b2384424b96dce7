import type { Language } from '../languages/packs';
import { isWord } from '../text/tokens';
import type { LiveDocument } from './document';
import type { Spot } from './layers/counted-view';
import type { PredictionContext } from './context';
import { isCapitals, type Style } from './spelling';

/** How the document is written at the cursor. */
export function styleAt(
  { concordance, prose }: LiveDocument,
  { from, gap, typed }: Spot,
  context: PredictionContext,
  language: Language | undefined,
): Style {
  const previous = concordance.before(gap);
  const inCapitals = (position: number) => {
    const { written, word } = concordance.formAt(position);
    return isWord(concordance.lexicon.tokens[word]) && isCapitals(written);
  };
  // Two acronyms in a row are not shouting, so one of the words must usually have small letters.
  const isUsuallySmall = (token: string) =>
    token.length > 1 && !isCapitals(context.candidate(token).trained.spelling ?? 'A');
  const shouting =
    inCapitals(previous) &&
    inCapitals(concordance.before(previous)) &&
    context.history.tokens.slice(-2).some(isUsuallySmall);
  const curliness = concordance.lexicon.curliness || context.workspace.concordance.lexicon.curliness;
  const initial = typed ? undefined : /(?:^|[\s(.])(\p{L})\.$/u.exec(prose.source(Math.max(0, from - 3), from))?.[1];
  const before = { written: concordance.formAt(previous).written, typed, tokens: context.history.tokens.length };
  return { shouting, initial, language, before, apostrophe: /['’]/.exec(typed)?.[0] ?? (curliness > 0 ? '’' : "'") };
}

/** Whether a word may go at the cursor: it continues one, or stands clear of the full stop, number or code before it. */
export function takesWord({ prose }: LiveDocument, { from, typed }: Spot, { history }: PredictionContext): boolean {
  if (typed) return isWord(typed);
  const before = prose.source(Math.max(0, from - 8), from);
  return (
    /(?:^|[\s([>|])[*_~[]*$/.test(before) || ('“(-—/¿¡'.includes(history.tokens.at(-1)!) && !/[*_~)\]]$/.test(before))
  );
}
