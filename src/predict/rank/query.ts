import type { Scores } from '../../neural/scorer';
import { elisionOf } from '../../text/elision';
import { fold, isWord, normalize, startsWithCapital } from '../../text/tokens';
import type { Evidence } from '../layers/evidence';
import type { Candidate, PredictionContext } from '../context';
import { beginsName, caseAgreement, votesOn } from '../spelling';
import { type LargeAnswer, withLargeAnswer } from './large-query';

/** The marks that may stand inside a phrase of ghost text. */
export const PHRASE_MARKS: ReadonlySet<string> = new Set(',;:-');
/** How many candidates are ranked, unless a longer list is asked for. */
export const BREADTH = 18;
const BREADTH_AHEAD = 6;
/** The room in the breadth that the n-gram models leave to the other layers. */
const NOT_FROM_MODELS = 6;
const LIVE_PROPOSALS = 4;
export const TOPIC_PROPOSALS = 8;
const REPEATED_CONTEXT = 4;
const LEAST_HOPE = 0.15;
/** Even a word that nothing has seen in the typed case is sometimes written so. */
const ODD_CASE = 0.02;
const NAME_PROPOSALS = 8;
/** A word may be a name if this share of its uses inside a sentence have a capital. */
const NAME_CAPITAL_SHARE = 0.3;
/** Keeps the logarithm of a base finite. */
const LEAST_BASE = 1e-12;
/** The chance of a word that no layer knows, and the chance that it has each typed letter, up to so many letters. */
const UNKNOWN_WORD = 0.01;
const UNKNOWN_LETTER = 0.1;
export const UNKNOWN_LETTERS = 7;
/** Models in which an elided word is rarer than this know it only from loans and names, such as `d'état`. */
const LEAST_ELISION_MASS = 2e-5;

export interface Hypothesis {
  readonly candidate: Candidate;
  /** `caseAgreement` with the typed letters. */
  readonly agreement: number;
  /** Its mixed probability, given the case of the typed letters. */
  readonly base: number;
}

/** The candidates for one keystroke. */
export interface Query {
  readonly context: PredictionContext;
  readonly typed: string;
  /** `typed`, folded. */
  readonly prefix: string;
  /** No space has been typed yet, so punctuation may come next. */
  readonly ahead: boolean;
  /** When the scorer's answers must have come. */
  readonly deadline: number;
  /** The network's probability of all tokens with the prefix. */
  readonly networkMass: number;
  /** Its probability of a word that it does not know. Undefined if it had no say. */
  readonly networkUnknown: number | undefined;
  readonly networkForesight: number;
  /** Best base first. */
  readonly hypotheses: readonly Hypothesis[];
  /** An estimate of the base of all other words together. */
  readonly rest: number;
  /** The hypotheses' bases and the rest. */
  readonly total: number;
  readonly large?: LargeAnswer;
}

/** Gathers what the layers propose for the typed letters, and keeps the likeliest. */
export async function ask(
  context: PredictionContext,
  written: string,
  breadth = BREADTH,
  deadline = Infinity,
): Promise<Query> {
  const typed = normalize(written);
  const prefix = fold(typed);
  const { mixture, recency } = context;
  const trained = mixture.propose(prefix, breadth - NOT_FROM_MODELS, isWord);
  const live = [
    ...liveProposals(context, prefix, breadth),
    ...(prefix ? recency.propose(prefix, LIVE_PROPOSALS) : []),
    ...(context.topic?.propose(prefix, TOPIC_PROPOSALS) ?? []),
    ...(beginsName(context, typed) ? names(context, prefix) : []),
    ...elidedProposals(context, prefix),
  ].filter(isWord);
  const scores = await context.score([...trained, ...live], deadline, typed);
  const query = shortlist(
    { context, typed, prefix, ahead: false, deadline, ...totalsOf(scores) },
    [...trained, ...(scores?.proposals.filter(isWord) ?? []), ...live],
    breadth,
  );
  return withLargeAnswer(query);
}

/** The same for the token after a word. Only a near certainty matters there, so few candidates do. */
export async function askAhead(context: PredictionContext, deadline = Infinity): Promise<Query> {
  const fits = (token: string) => isWord(token) || PHRASE_MARKS.has(token) || token === '.';
  const trained = context.mixture.propose('', BREADTH_AHEAD / 2, fits);
  const live = liveProposals(context, '', BREADTH).filter(fits);
  const scores = await context.score([...trained, ...live], deadline, '');
  const query = shortlist(
    { context, typed: '', prefix: '', ahead: true, deadline, ...totalsOf(scores) },
    [...trained, ...(scores?.proposals.filter(fits) ?? []), ...live],
    BREADTH_AHEAD,
  );
  return withLargeAnswer(query, [',', '.']);
}

/** Whether the counts alone leave any hope that the next token is likely. That costs far less than `askAhead`. */
export function mayBeLikely(context: PredictionContext): boolean {
  const { mixture, document, workspace, large } = context;
  if (large || document.all.longest > 0 || workspace.all.longest > 0) return true;
  const tokens = [...mixture.propose('', 1, () => true), ...document.propose('', 1), ...workspace.propose('', 1)];
  return tokens.some((token) => context.candidate(token).mixed > LEAST_HOPE);
}

const totalsOf = (scores: Scores | undefined) => ({
  networkMass: scores?.mass ?? 0,
  networkUnknown: scores?.unknown,
  networkForesight: scores?.foresight ?? 0,
});

function liveProposals({ document, workspace, mixture }: PredictionContext, prefix: string, breadth: number): string[] {
  const count = mixture.components.length > 0 ? LIVE_PROPOSALS : breadth;
  const layers = [document, workspace];
  const successors = layers.flatMap((layer) => layer.propose(prefix, count));
  // With no letter typed, a model already proposes the common words.
  if (prefix === '' && mixture.components.length > 0) return successors;
  return successors.concat(
    ...layers.map((layer) => layer.commonest(prefix, count, (token) => token.startsWith(prefix))),
  );
}

/** After `l'archi`, the words that begin with `archi`, each with its `l'`. */
function elidedProposals(context: PredictionContext, prefix: string): string[] {
  const elision = elisionOf(prefix);
  const rest = prefix.slice(elision.length);
  if (!elision || !rest || context.mixture.massOf(elision) < LEAST_ELISION_MASS) return [];
  const words = [...context.mixture.propose(rest, LIVE_PROPOSALS, isWord), ...liveProposals(context, rest, BREADTH)];
  return words.map((word) => elision + word);
}

/** A capital inside a sentence points to names, which the common words would otherwise crowd out. */
function names({ mixture, document, workspace }: PredictionContext, prefix: string): string[] {
  const named = (evidence: Evidence) =>
    evidence.commonest(prefix, LIVE_PROPOSALS, (token, word) => {
      const spellings = [...evidence.concordance.lexicon.spellingsOf(word)];
      return token.startsWith(prefix) && spellings.some(([spelling, uses]) => uses > 0 && startsWithCapital(spelling));
    });
  return [
    ...mixture.propose(prefix, NAME_PROPOSALS, (_, capitalShare) => capitalShare > NAME_CAPITAL_SHARE),
    ...named(document),
    ...named(workspace),
  ];
}

export function hypothesisOf(context: PredictionContext, token: string, typed: string): Hypothesis {
  const candidate = context.candidate(token);
  const agreement = typed ? caseAgreement(votesOn(context, candidate), typed, context.invitesCapital) : 1;
  return { candidate, agreement, base: candidate.mixed * (ODD_CASE + (1 - ODD_CASE) * agreement) + LEAST_BASE };
}

/** Whether the writer has put a token after the same few tokens before. */
export const isRepeated = ({ document, workspace }: Candidate): boolean =>
  Math.max(document.longest, workspace.longest) >= REPEATED_CONTEXT;

/** A small workspace has little weight in the base, so the tokens that it repeats are kept whatever their base. */
function shortlist(
  asked: Omit<Query, 'hypotheses' | 'rest' | 'total'>,
  tokens: readonly string[],
  breadth: number,
): Query {
  const { context, typed, prefix } = asked;
  const { mixture, shares } = context;
  const all = [...new Set(tokens)].map((token) => hypothesisOf(context, token, typed));
  const hypotheses = all
    .sort((a, b) => Number(isRepeated(b.candidate)) - Number(isRepeated(a.candidate)) || b.base - a.base)
    .slice(0, breadth)
    .sort((a, b) => b.base - a.base);
  const sum = (list: Hypothesis[], value: (hypothesis: Hypothesis) => number) =>
    list.reduce((total, one) => total + value(one), 0);
  const listed = sum(hypotheses, ({ base }) => base);
  const unproposed = Math.max(0, mixture.massOf(prefix) - sum(all, ({ candidate }) => candidate.trained.unigram));
  const unknown = UNKNOWN_WORD * UNKNOWN_LETTER ** Math.min(prefix.length, UNKNOWN_LETTERS);
  const rest = prefix
    ? sum(all, ({ base }) => base) - listed + shares.trained * mixture.leftover * unproposed + unknown
    : Math.max(1 - listed, unknown);
  // With the spread first, Node 20 gives each such object a hidden class of its own, and every use of it is slow.
  return { hypotheses, rest, total: listed + rest, ...asked };
}
