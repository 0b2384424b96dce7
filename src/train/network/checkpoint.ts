import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import { bytesOf } from '../../neural/lstm/encode';
import type { Trainer } from './trainer';

interface Checkpoint {
  readonly fingerprint: string;
  readonly round: number;
  readonly memory: readonly Float32Array[];
}

const fingerprintOf = ({ recipe, lexicon, rounds }: Trainer): string =>
  createHash('sha256')
    .update(JSON.stringify([recipe, rounds, lexicon.tokens]))
    .update(bytesOf(lexicon.priors))
    .digest('hex');

export function saveCheckpoint(path: string, trainer: Trainer): void {
  const checkpoint: Checkpoint = { fingerprint: fingerprintOf(trainer), round: trainer.round, memory: trainer.memory };
  writeFileSync(path, serialize(checkpoint));
}

/** Puts the trainer where it was when the checkpoint was saved, if there is one. */
export function resume(path: string, trainer: Trainer): void {
  if (!existsSync(path)) return;
  const { fingerprint, round, memory } = deserialize(readFileSync(path)) as Checkpoint;
  if (fingerprint !== fingerprintOf(trainer)) {
    throw new Error(`${path} was saved with another recipe or corpus. Delete it to start again.`);
  }
  trainer.memory.forEach((floats, index) => floats.set(memory[index]));
  trainer.round = round;
}
