import type { Language } from '../languages/packs';
import { wordsOf } from '../languages/words';
import { elisionOf } from '../text/elision';
import { endsSentence, isInvertedMark, normalize, START, startsWithCapital } from '../text/tokens';
import { takesCapital } from './case';
import type { Evidence } from './layers/evidence';
import type { Candidate, PredictionContext, Votes } from './context';

const MODEL_VOTES = 2;
const WORKSPACE_VOTES = 4;
/** Of an identifier in the code that the text is about. */
const NAME_VOTES = 6;
const PLAIN_NAME_VOTES = 0.8;
const SAME_CONTEXT_VOTES = 3;
/** A spelling seen only where a capital is called for: it settles `JavaScript`, but not `The`. */
const OPENING_VOTES = 0.05;
const HARDLY_EVER = 0.08;

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
export const isCapitals = (text: string): boolean => text === text.toUpperCase() && text !== text.toLowerCase();

/** Whether the typed letters have a capital where the sentence calls for none. */
export const beginsName = (context: PredictionContext, typed: string): boolean =>
  startsWithCapital(typed) && !context.invitesCapital;

/** Counted once for each candidate, when first needed. */
export const votesOn = (context: PredictionContext, candidate: Candidate): Votes =>
  (candidate.votes ??= spellingVotes(candidate, context));

function spellingVotes(candidate: Candidate, context: PredictionContext): Votes {
  const { document, workspace, mixture, topic } = context;
  const votes = new Map<string, number>();
  const vote = (spelling: string, weight: number) => votes.set(spelling, (votes.get(spelling) ?? 0) + weight);
  const { spelling, capitalShare } = candidate.trained;
  if (spelling === undefined) vote(candidate.token, OPENING_VOTES / 2);
  else {
    const capital = startsWithCapital(spelling);
    const usual = Math.max(0.51, capital ? capitalShare : 1 - capitalShare);
    vote(spelling, MODEL_VOTES * usual);
    vote(capital ? spelling.toLowerCase() : capitalized(spelling), MODEL_VOTES * (1 - usual));
  }
  if (spelling === undefined && candidate.afterElision) {
    const elision = elisionOf(candidate.token);
    votesOn(context, candidate.afterElision).forEach((weight, rest) => vote(elision + rest, weight));
  }
  const hear = (evidence: Evidence, id: number, weight: number) => {
    if (id < 0) return;
    for (const [written, uses] of evidence.concordance.lexicon.spellingsOf(id)) {
      vote(written, uses * weight + OPENING_VOTES);
      // With no model, being unknown does not mark a word as a name.
      if (mixture.components.length === 0 && written === capitalized(candidate.token))
        vote(candidate.token, OPENING_VOTES);
    }
    if (evidence.tellsCase) for (const written of evidence.spellingsHere(id)) vote(written, SAME_CONTEXT_VOTES);
  };
  const weightOf = (count: number, most: number) => most / (most + count);
  hear(document, candidate.document.id, weightOf(candidate.document.counts[0], 2 * WORKSPACE_VOTES));
  hear(workspace, candidate.workspace.id, weightOf(candidate.workspace.counts[0], WORKSPACE_VOTES));
  const named = topic?.wordOf(candidate.token);
  // `Config` and `DEFAULT` in code say little of how the plain word is written.
  const most = spelling === undefined || named?.joined ? NAME_VOTES : PLAIN_NAME_VOTES;
  named?.spellings.forEach((strength, written) => vote(written, most * (1 - weightOf(strength, 0.3))));
  return votes;
}

/** Whether a spelling could be what the writer began. Where a capital is called for, the first letter says nothing. */
function agrees(spelling: string, typed: string, invited: boolean): boolean {
  return spelling.startsWith(typed) || (invited && capitalized(spelling).startsWith(typed));
}

/** The share of the votes that agree with the case of the typed letters. */
export function caseAgreement(votes: Votes, typed: string, invited: boolean): number {
  let [agreeing, total] = [0, 0];
  votes.forEach((weight, spelling) => {
    total += weight;
    if (agrees(spelling, typed, invited)) agreeing += weight;
  });
  return agreeing / total;
}

/** Whether small letters begin a word that is hardly ever written without a capital, as `bost` and `i'` do. */
export const lacksCapital = (context: PredictionContext, candidate: Candidate, typed: string): boolean =>
  /^\p{Ll}/u.test(typed) &&
  typed === typed.toLowerCase() &&
  caseAgreement(votesOn(context, candidate), normalize(typed), false) < HARDLY_EVER;

function favourite(votes: Votes, accepts: (spelling: string) => boolean): string | undefined {
  let [best, most]: [string | undefined, number] = [undefined, 0];
  votes.forEach((weight, spelling) => {
    if (weight > most && accepts(spelling)) [best, most] = [spelling, weight];
  });
  return best;
}

function startsSentence(tokens: readonly string[], language: Language | undefined): boolean {
  let at = tokens.length - 1;
  const quoted = tokens[at] === '“';
  while (at > 0 && ('“”’('.includes(tokens[at]) || isInvertedMark(tokens[at]))) at--;
  if (tokens[at] === START || (quoted && ',:'.includes(tokens[at]))) return true;
  const before = tokens[at - 1] ?? '';
  const abbreviated = (before.length === 1 && tokens[at - 2] === '.') || wordsOf('abbreviations', language).has(before);
  return endsSentence(tokens[at]) && !(tokens[at] === '.' && abbreviated);
}

/** How the document is written at the cursor. */
export interface Style {
  /** The last words were in capitals. */
  readonly shouting: boolean;
  readonly apostrophe: string;
  readonly language: Language | undefined;
  /** The token before the cursor's word as it is written, the typed letters, and how many tokens precede them. */
  readonly before: { readonly written: string; readonly typed: string; readonly tokens: number };
  /** The letter before the cursor's full stop, as in `e.` or `U.`: only another such letter may follow. */
  readonly initial: string | undefined;
}

/** How the context's last token is written. Inside a phrase of ghost text, it is not yet in the document. */
function lastWritten(context: PredictionContext, { before }: Style): string {
  const { tokens } = context.history;
  if (tokens.length === before.tokens) return before.written;
  const token = tokens.at(-1)!;
  if (tokens.length === before.tokens + 1 && before.typed) return before.typed + token.slice(before.typed.length);
  return context.candidate(token).trained.spelling ?? token;
}

/** The spelling for a word of which no letter is typed. */
function spellingHere(context: PredictionContext, candidate: Candidate, style: Style): string | undefined {
  const votes = votesOn(context, candidate);
  const capital = takesCapital(context, candidate, { written: lastWritten(context, style), language: style.language });
  const usual = favourite(votes, () => true)!;
  if (capital === undefined || capital === startsWithCapital(usual)) return usual;
  return (
    favourite(votes, (spelling) => startsWithCapital(spelling) === capital) ??
    (capital ? capitalized(usual) : undefined)
  );
}

function inCase(context: PredictionContext, candidate: Candidate, typed: string, style: Style): string {
  const { shouting, language } = style;
  const agreeing = typed
    ? favourite(votesOn(context, candidate), (spelling) => agrees(spelling, typed, true))
    : spellingHere(context, candidate, style);
  const inCapitals = isCapitals(typed) && typed.replaceAll("'", '').length > 1;
  if (shouting ? typed === '' || isCapitals(typed) : inCapitals && !agreeing) return candidate.token.toUpperCase();
  const spelling = agreeing ?? candidate.token.replace(/σ$/, 'ς');
  const capital = typed ? startsWithCapital(typed) : startsSentence(context.history.tokens, language);
  // `iPhone` keeps its first letter at the start of a sentence.
  return capital && (typed || spelling.slice(1) === spelling.slice(1).toLowerCase()) ? capitalized(spelling) : spelling;
}

/** The word as it would be inserted after the typed letters, which never change. */
export function complete(context: PredictionContext, candidate: Candidate, typed: string, style: Style): string {
  if (style.initial) return isCapitals(style.initial) ? candidate.token.toUpperCase() : candidate.token;
  const begun = normalize(typed);
  return typed + inCase(context, candidate, begun, style).slice(begun.length).replaceAll("'", style.apostrophe);
}

/** The word as it would replace mistyped letters, in their case. */
export function correct(context: PredictionContext, candidate: Candidate, typed: string, style: Style): string {
  const capital = startsWithCapital(typed);
  const first = capital ? capitalized(candidate.token)[0] : candidate.token[0];
  const word = lacksCapital(context, candidate, first)
    ? favourite(votesOn(context, candidate), () => true)!
    : inCase(context, candidate, first, { ...style, shouting: isCapitals(typed) });
  return word.replaceAll("'", style.apostrophe);
}
