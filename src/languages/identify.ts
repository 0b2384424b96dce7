import { deu, eng, fin, rus } from 'stopword/dist/stopword.esm.mjs';
import { CYRILLIC, LATIN, type Clues } from './clues';
import { type Language, LANGUAGES } from './packs';

const STOP_WORDS: Record<Language, ReadonlySet<string>> = {
  en: new Set(eng),
  de: new Set(deu),
  fi: new Set(fin),
  ru: new Set(rus),
};

export const stopWordsOf = (language: Language): ReadonlySet<string> => STOP_WORDS[language];

const CANDIDATES = [...Object.keys(LATIN), 'cyrillic', 'another script'];
const ENGLISH = CANDIDATES.indexOf('en');

// Evidence is counted in common words.
const SHORT_WORD = 0.7;
const SPELLING = 0.7;
const ACCENTED_SPELLING = 0.85;
const SCRIPT = 1;
/** A word of plain letters that gives nothing away is a little more likely English, where most words are so. */
const PLAIN_WORD = 0.1;
/** No language falls further behind the leader than this, so it takes only a few words to catch up. */
const FURTHEST_BEHIND = 2.4;
/** To take English for something else silences the model, so that takes the greater lead. */
const LEAD_OVER_ENGLISH = 1.25;
const LEAD_OF_ENGLISH = 0.75;

const REMEMBERED_WORDS = 4096;

interface Evidence {
  /** For each of the candidates. */
  readonly weights: readonly number[];
  /** Positive for Russian, negative for its neighbours. */
  readonly russian: number;
}

const evidenceByWord = new Map<string, Evidence>();
const wordSets = new Map<Clues, ReadonlySet<string>>();

function lists(clues: Clues, word: string): boolean {
  if (!wordSets.has(clues)) wordSets.set(clues, new Set(clues.words.split(/\s+/)));
  return wordSets.get(clues)!.has(word);
}

function weigh(word: string): Evidence {
  const only = (name: string, weight: number): number[] => CANDIDATES.map((other) => (other === name ? weight : 0));
  if (/^[\u0400-\u052f]/.test(word)) {
    const shows = (clues: Clues): boolean => lists(clues, word) || clues.spelling.test(word);
    return { weights: only('cyrillic', SCRIPT), russian: shows(CYRILLIC.other) ? -1 : shows(CYRILLIC.ru) ? 1 : 0 };
  }
  if (!/^[a-z\xdf-\u024f\u1e00-\u1eff]/.test(word)) {
    // A lone Greek letter is a symbol.
    return { weights: only('another script', /^[α-ωµ]$|^\P{L}/u.test(word) ? 0 : SCRIPT), russian: 0 };
  }
  const latin = Object.values(LATIN);
  const common = word.length > 2 ? 1 : word.length > 1 ? SHORT_WORD : SHORT_WORD / 2;
  let weights = latin.map((clues) => (lists(clues, word) ? common : 0));
  const spelled = /^[a-z']+$/.test(word) ? SPELLING : ACCENTED_SPELLING;
  if (!weights.some(Boolean)) weights = latin.map(({ spelling }) => (spelling.test(word) ? spelled : 0));
  return { weights: weights.some(Boolean) ? [...weights, 0, 0] : only('en', PLAIN_WORD), russian: 0 };
}

/** The same words come again with each key, so each is weighed once. */
function evidenceOf(word: string): Evidence {
  let evidence = evidenceByWord.get(word);
  if (!evidence) {
    if (evidenceByWord.size === REMEMBERED_WORDS) evidenceByWord.clear();
    evidenceByWord.set(word, (evidence = weigh(word)));
  }
  return evidence;
}

/** Adds a word to scores that are counted from the leader's, as the Viterbi algorithm does with one cost for a switch. */
function advance(scores: number[], weights: readonly number[]): void {
  let best = -Infinity;
  for (let at = 0; at < scores.length; at++) best = Math.max(best, (scores[at] += weights[at]));
  for (let at = 0; at < scores.length; at++) scores[at] = Math.max(scores[at] - best, -FURTHEST_BEHIND);
}

/** The language at the end of some folded words; undefined if they are too few, or too mixed, to tell. */
export function languageOf(words: readonly string[]): Language | undefined {
  const scores = CANDIDATES.map(() => 0);
  let russian = 0;
  let previous;
  for (const word of words) {
    if (word === previous) continue;
    const evidence = evidenceOf((previous = word));
    advance(scores, evidence.weights);
    russian = Math.max(-FURTHEST_BEHIND, Math.min(russian + evidence.russian, FURTHEST_BEHIND));
  }
  if (scores.every((score, at) => at === ENGLISH || score < -LEAD_OF_ENGLISH)) return 'en';
  if (scores[ENGLISH] > -LEAD_OVER_ENGLISH) return undefined;
  const leaders = CANDIDATES.filter((_, at) => scores[at] > -SPELLING / 2);
  const verdicts = new Set(
    leaders.map((name) =>
      name === 'cyrillic' && russian >= 0 ? 'ru' : (LANGUAGES.find((language) => language === name) ?? 'other'),
    ),
  );
  return verdicts.size === 1 ? [...verdicts][0] : undefined;
}
