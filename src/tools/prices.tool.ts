// Chooses the prices of predict/ghost/gain.ts on the held-out sources of a corpus, and prints them. The predictor is
// asked once for each key, and every set of prices is then replayed. With --keys, that recording is kept in a file.
// With --large and an installed model's file, it chooses the prices for that.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DEFAULT_LANGUAGE } from '../languages/packs';
import { LARGE_PRICES, PRICES, type Prices } from '../predict/ghost/gain';
import { type Eagerness, EAGERNESSES } from '../predict/suggestions';
import { loadedLargeModel } from './models/large';
import { CORPUS_OPTION } from './models/sources';
import { record, type Recording } from './prices/record';
import { type Figures, replayer } from './prices/replay';
import { scenesFrom } from './ranker/scenes';

const { values } = parseArgs({
  options: { corpus: CORPUS_OPTION, keys: { type: 'string' }, large: { type: 'string' } },
});

/** The large model is slower, so it types less of each text, and it is asked to be right more often. */
const { current, characters, leastRight } = values.large
  ? { current: LARGE_PRICES, characters: 1600, leastRight: 71.5 }
  : { current: PRICES, characters: 5000, leastRight: 66 };
/** The search moves one price at a time, in ever smaller steps. */
const STEPS = [0.4, 0.2, 0.1, 0.05];
/** What a point beyond a limit costs: a little more than breaking the limit could gain. */
const PENALTY = 0.4;

const over = (value: number, limit: number) => PENALTY * Math.max(0, value - limit);

/** What each eagerness makes the most of. Easier text than these sources brings about a seventh more noise. */
const AIMS: Record<Eagerness, (figures: Figures) => number> = {
  quiet: ({ worthSaved, noise }) => worthSaved - 3 * over(noise, 7),
  balanced: ({ worthSaved, noise, ghostRight }) => worthSaved - over(noise, 20) - over(leastRight, ghostRight),
  eager: ({ ghostSaved, noise }) => ghostSaved - over(noise, 135),
};

async function recordings(corpus: string, file: string | undefined): Promise<Recording[]> {
  if (file && existsSync(file)) return JSON.parse(readFileSync(file, 'utf8')) as Recording[];
  const scenes = scenesFrom(corpus, 1, true).filter(({ language }) => language === DEFAULT_LANGUAGE);
  const made = await record(
    scenes.map(({ typed }) =>
      typed
        .map(({ text }) => text)
        .join('\n\n')
        .slice(0, characters),
    ),
    values.large ? await loadedLargeModel(values.large) : undefined,
  );
  if (file) writeFileSync(file, JSON.stringify(made));
  return made;
}

function climb(start: Prices, scoreOf: (prices: Prices) => number): Prices {
  let [best, highest] = [start, scoreOf(start)];
  const improves = (name: keyof Prices, step: number) => {
    const prices = { ...best, [name]: Math.max(0, Number((best[name] + step).toFixed(2))) };
    const score = scoreOf(prices);
    if (score <= highest) return false;
    [best, highest] = [prices, score];
    return true;
  };
  const names = Object.keys(start) as (keyof Prices)[];
  for (const step of STEPS) while (names.some((name) => improves(name, step) || improves(name, -step)));
  return best;
}

async function main(corpus: string): Promise<void> {
  const replay = replayer(await recordings(corpus, values.keys));
  const rowOf = (prices: Prices) => ({
    ...prices,
    ...Object.fromEntries(Object.entries(replay(prices)).map(([name, value]) => [name, Number(value.toFixed(1))])),
  });
  const rows = EAGERNESSES.flatMap((name) => [
    [`${name}, as it is`, rowOf(current[name])] as const,
    [`${name}, chosen`, rowOf(climb(current[name], (prices) => AIMS[name](replay(prices))))] as const,
  ]);
  console.table(Object.fromEntries(rows));
}

void main(values.corpus);
