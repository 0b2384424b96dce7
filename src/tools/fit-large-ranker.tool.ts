// Fits models/large-ranker.json on the held-out sources of a corpus, with an installed large model. Typing the scenes
// takes nearly all the time, so --examples keeps them in a file for further fits.
import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { writeFile } from 'atomically';
import first from '../../models/ranker.json';
import { installedPath } from '../install';
import { describe, type Description } from '../predict/rank/description';
import { describeWithLarge } from '../predict/rank/large-features';
import { candidatesOf } from '../predict/rank/large-ranking';
import type { Query } from '../predict/rank/query';
import { Ranker, softmax } from '../predict/rank/ranker';
import { seeded } from '../train/random';
import { loadedLargeModel } from './models/large';
import { CORPUS_OPTION } from './models/sources';
import type { Example } from './ranker/examples';
import { fitRanker } from './ranker/fit';
import { type Scene, scenesFrom } from './ranker/scenes';
import { Stage } from './ranker/stage';
import { judge } from './ranker/verdict';

/** Many short passages teach more than a few long ones that take the same time. */
const SCENE_CHARACTERS = 2400;
const SCENES_TO_PICK_FROM = 8;
/** One scene in so many is kept out of the first fit, to judge it by. */
const JUDGED_EVERY = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: CORPUS_OPTION,
    scenes: { type: 'string', default: '60' },
    epochs: { type: 'string', default: '5' },
    examples: { type: 'string' },
  },
});

function shortened(scene: Scene): Scene {
  let room = SCENE_CHARACTERS;
  const typed = scene.typed.flatMap(({ text }) => {
    const kept = text.length > room ? text.slice(0, Math.max(0, text.lastIndexOf(' ', room))) : text;
    room = Math.max(0, room - text.length);
    return kept ? [{ text: kept, below: '' }] : [];
  });
  return { ...scene, typed, trained: [], bundled: 'model and network' };
}

async function play(path: string): Promise<Example[][]> {
  const large = await loadedLargeModel(path);
  const ranker = new Ranker(first);
  function exampleOf(query: Query, token: string): Example | undefined {
    if (!query.large) return undefined;
    const tokens = candidatesOf(query).map((candidate) => candidate.token);
    const answer = tokens.includes(token) ? tokens.indexOf(token) : tokens.length;
    return {
      ...describeWithLarge(query, ranker.rank(describe(query))),
      answer,
      typed: query.ahead ? -1 : query.prefix.length,
    };
  }
  const random = seeded(1);
  const scenes = scenesFrom(values.corpus, SCENES_TO_PICK_FROM, false)
    .filter(({ language }) => large.languages.includes(language))
    .map((scene) => ({ scene, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .slice(0, Number(values.scenes));
  const stage = new Stage(large);
  const examples: Example[][] = [];
  for (const { scene } of scenes) examples.push(await stage.play([shortened(scene)], exampleOf));
  return examples;
}

/** One source's own probabilities, read back from the features. */
function alone(feature: string) {
  return ({ names: { row }, rows, bases }: Description) => {
    const words = Array.from(bases.subarray(1), (_, slot) => rows[slot * row.length + row.indexOf(feature)]);
    return [...words, Math.max(0, 1 - words.reduce((sum, one) => sum + one))].map((one) => Math.max(one, 1e-5));
  };
}

async function main(): Promise<void> {
  const kept = values.examples;
  const scenes =
    kept && existsSync(kept) ? (deserialize(readFileSync(kept)) as Example[][]) : await play(positionals[0]);
  if (kept) await writeFile(kept, serialize(scenes));
  const kernels = readFileSync(installedPath('dist', 'training.wasm'));
  const fit = (examples: Example[][]) => fitRanker(examples.flat(), Number(values.epochs), kernels);
  const judged = scenes.filter((_, at) => at % JUDGED_EVERY === 0).flat();
  const trial = new Ranker(fit(scenes.filter((_, at) => at % JUDGED_EVERY !== 0)));
  console.log(`${scenes.flat().length} queries, of which ${judged.length} to judge by`);
  console.table({
    'first ranker': judge(judged, alone('base.probability')),
    'large model': judge(judged, alone('network.probability')),
    'fixed weights': judge(judged, ({ bases }) => softmax([...bases])),
    'second ranker': judge(judged, (description) => trial.rank(description)),
  });
  await writeFile(installedPath('models', 'large-ranker.json'), `${JSON.stringify(fit(scenes))}\n`);
}

void main();
