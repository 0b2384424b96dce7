import assert from 'node:assert/strict';
import { join } from 'node:path';
import { bestOf, levelsOf, scoreOf } from '../../src/ngram/backoff';
import { decodeModel } from '../../src/ngram/decode';
import type { Model } from '../../src/ngram/model';
import { PackedModel } from '../../src/ngram/packed';
import { PORTABLE_CODEC } from '../../src/ngram/portable-codec';
import { tokensOf } from '../../src/text/scanner';
import { isWord, START } from '../../src/text/tokens';
import { runTraining } from '../../src/train/pipeline';
import type { TrainingRequest } from '../../src/train/request';
import { fileOf } from '../folders';

export const KENLM = join(__dirname, '..', 'fixtures', 'kenlm');

export const modelFrom = (bytes: Uint8Array) => new PackedModel(decodeModel(bytes, PORTABLE_CODEC));

/** Trains on this thread, with each text as one part of the corpus. */
export async function trained(texts: string | string[], options: Partial<TrainingRequest> = {}) {
  const corpus = [texts].flat().map((text) => fileOf(text));
  const { chunks, summary } = await runTraining({ corpus, out: 'model.fwm', lines: 'items', ...options });
  const bytes = Buffer.concat(chunks);
  return {
    bytes,
    summary,
    get model() {
      return modelFrom(bytes);
    },
  };
}

/** Made-up sentences with a Zipfian vocabulary, in which each word favours a few successors. */
export function babble(words: number, seed = 1, vocabulary = 2000): string {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const spell = (rank: number) => `w${String(rank).replace(/\d/g, (digit) => 'aeioubdklm'[Number(digit)])}`;
  let text = '';
  for (let count = 1, rank = 0; count <= words; count++) {
    rank =
      random() < 0.5 ? (rank * 7 + Math.floor(random() ** 3 * 4)) % vocabulary : Math.floor(vocabulary ** random());
    text += spell(rank) + (count % 30 === 0 || count === words ? '.\n' : random() < 0.08 ? '. ' : ' ');
  }
  return text;
}

const levelsAfter = (model: Model, text: string) => levelsOf(model, model.contextOf([START, ...tokensOf(text)]));

/** A word's score after a text, as a plain factor. */
export const scoreAfter = (model: Model, text: string, word: string) =>
  10 ** scoreOf(levelsAfter(model, text), model.vocabulary.idOf(word));

export function wordsAfter(model: Model, text: string, count = 1): string[] {
  const { vocabulary } = model;
  const best = bestOf(levelsAfter(model, text), [0, vocabulary.size], count, (id) => isWord(vocabulary.tokenOf(id)));
  return best.map(({ id }) => vocabulary.spellingOf(id));
}

export function assertNear(actual: number, expected: number, tolerance = 1e-4): void {
  assert.ok(Math.abs(actual - expected) <= tolerance * Math.abs(expected), `${actual} is not near ${expected}`);
}

/** Checks some of a model's contexts, spread over all its orders. */
export function assertSumsToOne(model: Model, tolerance: number): void {
  const contexts = [...model.contexts.keys()];
  for (let index = 0; index < contexts.length; index += Math.ceil(contexts.length / 30)) {
    const levels = levelsOf(model, contexts[index]);
    let sum = 0;
    for (let id = 0; id < model.vocabulary.size; id++) sum += 10 ** scoreOf(levels, id);
    assertNear(sum, 1, tolerance);
  }
}
