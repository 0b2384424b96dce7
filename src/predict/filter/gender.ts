import { endsSentence, START } from '../../text/tokens';
import { patternContext } from './pattern';
import type { FilterRules, Gender } from './rules';

/** A pronoun's antecedent is seldom further back than this many tokens. */
const ANTECEDENT_REACH = 150;
/** With this many letters typed, the writer has chosen the word's gender, unless the other's word begins alike. */
const TELLING_LETTERS = 3;

/** The letters typed of a word, and the tokens that they might begin. */
export interface Begun {
  readonly prefix: string;
  readonly rivals: readonly string[];
}

/** Whether a token would state a gender that neither the text before it nor its typed letters have given. */
export function guessesGender(rules: FilterRules, history: readonly string[], token: string, begun: Begun): boolean {
  if (!rules.genders.some(({ stated }) => stated.some(({ words }) => words.has(token)))) return false;
  const before = patternContext(history, ANTECEDENT_REACH);
  const genderOf = (word: string) =>
    rules.genders.find(({ stated }) => stated.some((one) => one.words.has(word) && one.startIn(before) >= 0));
  const gender = genderOf(token);
  if (!gender || token === begun.prefix) return false;
  const chosen =
    begun.prefix.length >= TELLING_LETTERS && begun.rivals.every((rival) => (genderOf(rival) ?? gender) === gender);
  return !chosen && !isGiven(rules, gender, before);
}

/** Looks back for a cue, but not past a sentence that brings in somebody new: earlier cues were about other people. */
function isGiven({ ungendered }: FilterRules, { cues }: Gender, tokens: readonly string[]): boolean {
  let newcomer = false;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at];
    if (cues.some((cue) => cue.endsAt(tokens, at))) return true;
    if (newcomer && (token === START || endsSentence(token))) return false;
    newcomer ||= ungendered.has(token) && tokens.indexOf(token) === at;
  }
  return false;
}
