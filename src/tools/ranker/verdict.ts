import type { Example } from './examples';
import type { Description } from '../../predict/rank/description';

/** Words less likely than this are too many and too easy to say anything of calibration. */
const LEAST_CALIBRATED = 0.01;

export interface Verdict {
  /** The mean log loss, in nats. */
  readonly loss: number;
  /** The percentage of words that come first with no letter typed, among the first three, and first after one letter. */
  readonly top1: number;
  readonly top3: number;
  readonly afterOneLetter: number;
  /** The widest gap in any tenth between the probability given to words and the share of them that came, in points. */
  readonly calibration: number;
}

export function judge(examples: readonly Example[], rank: (description: Description) => number[]): Verdict {
  const tenths = Array.from({ length: 10 }, () => ({ words: 0, excess: 0 }));
  const places: number[][] = [[], []];
  let loss = 0;
  for (const example of examples) {
    const probabilities = rank(example);
    const right = probabilities[example.answer];
    const words = probabilities.slice(0, -1);
    loss -= Math.log(right) / examples.length;
    places[example.typed]?.push(
      example.answer < words.length ? words.filter((other) => other > right).length : Infinity,
    );
    words.forEach((probability, slot) => {
      if (probability < LEAST_CALIBRATED) return;
      const tenth = tenths[Math.min(9, Math.floor(10 * probability))];
      tenth.words++;
      tenth.excess += probability - Number(slot === example.answer);
    });
  }
  const within = (list: number[], count: number) => (100 * list.filter((place) => place < count).length) / list.length;
  const round = (value: number, digits = 2) => Number(value.toFixed(digits));
  return {
    loss: round(loss, 4),
    top1: round(within(places[0], 1)),
    top3: round(within(places[0], 3)),
    afterOneLetter: round(within(places[1], 1)),
    calibration: round(100 * Math.max(...tenths.map(({ words, excess }) => Math.abs(excess) / (words || 1)))),
  };
}
