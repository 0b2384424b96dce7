import { readFileSync } from 'node:fs';
import { installedPath } from '../../../src/install';
import { Network } from '../../../src/neural/lstm/network';
import { buildCorpus } from '../../../src/train/network/corpus';
import { quantise } from '../../../src/train/network/quantise';
import { seeded } from '../../../src/train/random';
import { RECIPE, type Recipe } from '../../../src/train/network/recipe';
import { runsOf } from '../../../src/train/network/schedule';
import { Trainer } from '../../../src/train/network/trainer';

// `npm run build` compiles these.
export const training = readFileSync(installedPath('dist', 'training.wasm'));
export const inference = readFileSync(installedPath('dist', 'inference.wasm'));

export const TINY: Recipe = {
  ...RECIPE,
  shape: { cells: 48, width: 32, input: 16, feedback: 16 },
  pairs: 20,
  lanes: 8,
  steps: 8,
  windows: 4,
  turns: 2,
  negatives: 8,
  group: 32,
  rate: 0.02,
};

const SENTENCES_PER_ROUND = 64;

export const viewOf = (view: string, ...unwanted: string[]) => ({ view, weight: 1, unwanted: new Set(unwanted) });

export const SOUNDS = { cat: 'mews', cow: 'moos', crow: 'caws', dog: 'barks', duck: 'quacks', owl: 'hoots' };

/** The last word of each sentence follows from the second, across words that say nothing about it. */
function farmyard(sentences: number): string {
  const random = seeded(5);
  const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)];
  return Array.from({ length: sentences }, () => {
    const [animal, sound] = pick(Object.entries(SOUNDS));
    return `The ${animal} ${pick(['in', 'by'])} the ${pick(['barn', 'field', 'yard'])} ${sound}.`;
  }).join('\n');
}

export function tinyTrainer(sentences: number, changes: Partial<Recipe> = {}, ending = ''): Trainer {
  const rounds = Math.ceil(sentences / SENTENCES_PER_ROUND);
  const recipe = { ...TINY, rounds, decayRounds: rounds, ...changes };
  const { lexicon, sources } = buildCorpus([viewOf(farmyard(sentences) + ending)], recipe);
  return new Trainer(training, recipe, lexicon, runsOf([{ ids: sources[0], weight: 1, decayWeight: 1 }], recipe));
}

export function finished(trainer: Trainer): Trainer {
  while (trainer.round < trainer.recipe.rounds) trainer.trainRound();
  return trainer;
}

export const networkOf = (trainer: Trainer) => new Network({ ...quantise(trainer), kernels: inference });

export const read = (network: Network, text: string) =>
  ['<s>', ...text.split(' ')].reduce((state, token) => network.step(state, token), network.blank());
