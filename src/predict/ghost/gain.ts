// Which ghost text is worth showing. Everything is counted in keys.
import type { Eagerness, Ghost, GhostWord, Withheld } from '../suggestions';

export interface Prices {
  /** The length of ghost text that the writer is as likely to type through as to reach for Tab. */
  readonly tab: number;
  /** What it costs to read a wrong ghost text and pass it by. */
  readonly miss: number;
  /** What it costs to look at any. */
  readonly look: number;
}

/** Chosen by `npm run prices`. */
export const PRICES: Readonly<Record<Eagerness, Prices>> = {
  quiet: { tab: 4.5, miss: 3.95, look: 0.5 },
  balanced: { tab: 3.85, miss: 2.15, look: 0.2 },
  eager: { tab: 0, miss: 0.3, look: 0 },
};

/** Chosen by `npm run prices -- --large`. The large model has more to offer, so it can afford to be right more often. */
export const LARGE_PRICES: typeof PRICES = {
  quiet: { tab: 4.8, miss: 5.55, look: 0.5 },
  balanced: { tab: 3.9, miss: 3.25, look: 0.15 },
  eager: { tab: 0.25, miss: 0.2, look: 0 },
};

/** Each this many characters multiply the odds that the writer reaches for Tab by e. */
const TAB_SPREAD = 0.5;
/** A phrase that goes wrong after its first word costs this much of a miss, since Ctrl+Right takes that word alone. */
const OVERSHOOT = 0.75;
/** Tab takes the whole phrase, so what follows the first word must be at least this likely, whatever it would save. */
export const LEAST_REST = 0.45;
/** What waiting for more letters promises is only an estimate, and counts for this much. */
const PATIENCE = 0.75;

/** A word that could be ghost text, and what would follow it. It may be cut after any of its words. */
export interface GhostCandidate {
  readonly words: readonly GhostWord[];
  /** How likely the first word would be after each of its next few letters. */
  readonly later: readonly number[];
}

export const noGhost = (withheld: Withheld): Ghost => ({ words: [], withheld });

/** The keys that right ghost text saves, times the chance that the writer bothers to take it. */
const worthOf = (length: number, { tab }: Prices) => (length - 1) / (1 + Math.exp((tab - length) / TAB_SPREAD));

/** Where to cut a candidate, and its expected gain, once `typed` more letters have given its first word `probability`. */
function bestCut({ words }: GhostCandidate, probability: number, typed: number, prices: Prices) {
  const { miss, look } = prices;
  const firstAlone = Math.max(worthOf(words[0].text.length - typed, prices) - OVERSHOOT * miss, -miss);
  const best = { count: 0, gain: -Infinity };
  let [length, rest] = [-typed, 1];
  for (const [index, word] of words.entries()) {
    length += word.text.length;
    if (index > 0) rest *= word.probability;
    const ifRight = rest * worthOf(length, prices) + (1 - rest) * firstAlone;
    const gain = probability * ifRight - (1 - probability) * miss - look;
    if (gain > best.gain) [best.count, best.gain] = [index + 1, gain];
  }
  return best;
}

/** The most that is expected of showing a candidate later, if the writer's letters bear it out. */
function gainOfWaiting(candidate: GhostCandidate, prices: Prices): number {
  const [{ probability: now }] = candidate.words;
  const gains = candidate.later.map((later, at) => (now / later) * bestCut(candidate, later, at + 1, prices).gain);
  return PATIENCE * Math.max(0, ...gains);
}

function whyNot({ text, word, probability }: GhostWord, prices: Prices): Withheld {
  const needed = (prices.miss + prices.look) / (prices.miss + worthOf(text.length, prices));
  return text.length > 1 && needed < 1
    ? { reason: 'unlikely', word, probability, needed }
    : { reason: 'too short', word };
}

/** The ghost text with the highest expected gain, or why there is none. The likeliest candidate comes first. */
export function chooseGhost(candidates: readonly GhostCandidate[], prices: Prices): Ghost {
  if (candidates.length === 0) return noGhost({ reason: 'no word' });
  const cuts = candidates.map((candidate) => bestCut(candidate, candidate.words[0].probability, 0, prices));
  const best = cuts.reduce((leader, { gain }, at) => (gain > cuts[leader].gain ? at : leader), 0);
  const [{ words }, { count, gain }] = [candidates[best], cuts[best]];
  if (gain <= 0) return noGhost(whyNot(candidates[0].words[0], prices));
  if (gain <= gainOfWaiting(candidates[best], prices))
    return noGhost({ reason: 'early', word: words[0].word, probability: words[0].probability });
  return { words: words.slice(0, count), gain };
}
