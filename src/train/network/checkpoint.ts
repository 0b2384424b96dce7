import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import { bytesOf } from '../../neural/lstm/encode';
import { rateAt } from './schedule';
import type { Trainer } from './trainer';

interface Checkpoint {
  readonly fingerprint: string;
  readonly round: number;
  readonly memory: readonly Float32Array[];
}

/** Stands for all that decided the first rounds of training. What comes after them is free to change. */
function fingerprintOf({ recipe, lexicon, runs }: Trainer, round: number): string {
  const rates = Array.from({ length: round + 1 }, (_, done) => rateAt(done, recipe));
  const hash = createHash('sha256')
    .update(JSON.stringify([{ ...recipe, rounds: 0, decayRounds: 0 }, rates, lexicon.tokens]))
    .update(bytesOf(lexicon.priors));
  for (const run of runs.slice(0, round * recipe.lanes * recipe.turns)) hash.update(run);
  return hash.digest('hex');
}

export function saveCheckpoint(path: string, trainer: Trainer): void {
  const { round, memory } = trainer;
  const checkpoint: Checkpoint = { fingerprint: fingerprintOf(trainer, round), round, memory };
  writeFileSync(path, serialize(checkpoint));
}

/** Puts the trainer where it was when the checkpoint was saved, if there is one. */
export function resume(path: string, trainer: Trainer): void {
  if (!existsSync(path)) return;
  const { fingerprint, round, memory } = deserialize(readFileSync(path)) as Checkpoint;
  if (fingerprint !== fingerprintOf(trainer, round)) {
    throw new Error(`${path} was saved with another recipe or corpus. Delete it to start again.`);
  }
  trainer.memory.forEach((floats, index) => floats.set(memory[index]));
  trainer.round = round;
}
