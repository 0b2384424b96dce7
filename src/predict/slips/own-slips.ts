// A word that the writer has misspelled is never taught back.
import type { Language } from '../../languages/packs';
import { soundsOf } from '../../languages/sounds';
import type { Model } from '../../ngram/model';
import { fold, isWord, startsWithCapital } from '../../text/tokens';
import type { Candidate, PredictionContext } from '../context';
import type { Query } from '../rank/query';
import { byProbability, type Ranked, reassigned } from '../rank/ranking';
import { BeamSearch, CHANCE, type Reading } from './beam-search';
import { trieOf } from './letter-trie';

const BOUNDS = { width: 16, margin: 1e-4 };
const SHORTEST = 3;
const ONLY_LETTERS = /^[\p{L}']+$/u;
/** A slip of the fingers is not made this often. A word that is misspelled by ear may be, so that has no limit. */
const HABITUAL = 3;
/** How likely a new word of no letters is beside a misspelling, and what each letter takes from that. */
const NEW_WORD = 1e-3;
const NEW_LETTER = 0.2;
/** The word that was meant must be this common, and the slip this likely, for the writer's own word to be set aside. */
const RAREST = 1e-6;
const LEAST_CHANCE = 5e-4;
/** A word that only differs in so many last letters may be an inflection. */
const ENDING = 3;
const EXPECTED = 0.5;
const UNEXPECTED = 1e-4;
const REMEMBERED = 5000;

interface Meant {
  readonly token: string;
  readonly byEar: boolean;
}

const known = new WeakMap<Model, Map<string, Meant | undefined>>();

const lettersOf = (word: string) => [...word.replaceAll("'", '').replace(/(.)\1/g, '$1')].sort().join('');

/** The model's word that explains one which it lacks better than a new word would. */
function search(model: Model, token: string, language: Language | undefined): Meant | undefined {
  const readings = new BeamSearch(trieOf(model), soundsOf(language), BOUNDS).readingsOf(token, true);
  const isInflection = (word: string) =>
    word.startsWith(token.slice(0, -ENDING)) &&
    !word.endsWith(token.slice(1 - ENDING)) &&
    lettersOf(word) !== lettersOf(token);
  const odds = ({ node, chance }: Reading) => (chance * node.ownMass) / (NEW_WORD * NEW_LETTER ** token.length);
  const best = readings
    .filter(({ node, chance }) => node.ownMass > RAREST && chance > LEAST_CHANCE && node.start[0] === token[0])
    .sort((a, b) => odds(b) - odds(a))
    .at(0);
  if (!best || odds(best) < 1 || !isWord(best.node.start) || isInflection(best.node.start)) return undefined;
  return { token: best.node.start, byEar: best.chance >= CHANCE.vowel.wrong };
}

function meantBy(model: Model, token: string, language: Language | undefined): Meant | undefined {
  let words = known.get(model);
  if (!words || words.size > REMEMBERED) known.set(model, (words = new Map<string, Meant | undefined>()));
  if (!words.has(token)) words.set(token, search(model, token, language));
  return words.get(token);
}

/** Names are spelled in any way that their bearers like. */
const isName = (context: PredictionContext, candidate: Candidate) =>
  (['document', 'workspace'] as const).some(
    (layer) =>
      candidate[layer].id >= 0 &&
      [...context[layer].concordance.lexicon.spellingsOf(candidate[layer].id)].some(([spelling]) =>
        startsWithCapital(spelling),
      ),
  );

/** Whether a token is what the writer left half typed of the word that the models expect, as `m` after `thank you very`. */
const isUnfinished = ({ token, trained }: Candidate, expected: Candidate) =>
  expected.token.startsWith(token) && trained.probability < UNEXPECTED;

/** What speaks for a misspelling in the writer's text speaks for the word that was meant. */
export function withoutSlips(
  query: Query,
  ranked: Ranked[],
  language: Language | undefined,
  allowedWords: readonly string[],
): Ranked[] {
  const { context } = query;
  const model = context.mixture.bundled;
  const expected = ranked.find(({ candidate }) => candidate.trained.probability > EXPECTED)?.candidate;
  const meantFor = (candidate: Candidate) => {
    if (expected && isUnfinished(candidate, expected)) return expected.token;
    const { token, trained, document, workspace, afterElision } = candidate;
    // A model lacks most words with an elided article, however right they are.
    if (afterElision) return undefined;
    if (!model || trained.probability > trained.own || token.length < SHORTEST || !ONLY_LETTERS.test(token))
      return undefined;
    const uses = document.counts[0] + workspace.counts[0];
    const meant =
      uses > 0 && !isName(context, candidate) && !context.topic?.wordOf(token)
        ? meantBy(model, token, language)
        : undefined;
    const isSlip = meant && (meant.byEar || uses < HABITUAL) && !allowedWords.some((word) => fold(word) === token);
    return isSlip ? meant.token : undefined;
  };
  return reassigned(query, ranked, meantFor).sort(byProbability);
}
