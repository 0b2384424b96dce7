// Trains a pack's network: `npm run network -- LANGUAGE`. docs/network.md describes it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { writeFileSync } from 'atomically';
import { ZLIB } from '../disk/zlib';
import { installedPath } from '../install';
import { networkFileOf } from '../languages/packs';
import { decodeNetwork } from '../neural/lstm/decode';
import { encodeNetwork } from '../neural/lstm/encode';
import { Network } from '../neural/lstm/network';
import { proseOfLines } from '../text/prose/prose';
import { tokensOf } from '../text/scanner';
import { resume, saveCheckpoint } from '../train/network/checkpoint';
import { buildCorpus, type Corpus, idsOf } from '../train/network/corpus';
import { evaluate } from '../train/network/evaluate';
import { quantise } from '../train/network/quantise';
import { RECIPE } from '../train/network/recipe';
import { runsOf } from '../train/network/schedule';
import { Trainer } from '../train/network/trainer';
import { warmStart } from '../train/network/warm-start';
import { recipeOf, weightOf } from './models/recipe';
import { CORPUS_OPTION, LETTERS, type Source, sourcesOf, textOf } from './models/sources';
import { trainingTextsOf } from './models/training-text';

const ROUNDS_PER_CHECKPOINT = 16;
const ROUNDS_PER_REPORT = 64;
const PASSAGE_TOKENS = 400;
const PASSAGES = 24;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    corpus: CORPUS_OPTION,
    checkpoints: { type: 'string', default: installedPath('node_modules', '.cache', 'network') },
    from: { type: 'string' },
    out: { type: 'string' },
  },
});
const [language] = positionals;

const log = (message: string): void => console.log(`${new Date().toTimeString().slice(0, 8)}  ${message}`);
const kernelsOf = (name: string): Buffer => readFileSync(installedPath('dist', `${name}.wasm`));
const viewOf = (source: Source): string => proseOfLines(textOf(source));

/** Passages that are spread evenly over the held-out sources, and over each. */
function passagesOf(sources: readonly Source[]): string[][] {
  const count = Math.ceil(PASSAGES / sources.length);
  return sources.flatMap((source) => {
    const tokens = tokensOf(viewOf(source));
    const starts = Array.from({ length: count }, (_, index) => (tokens.length * (index + 1)) / (count + 1));
    return starts.map((start) => tokens.slice(start, start + PASSAGE_TOKENS));
  });
}

async function createTrainer(sources: readonly Source[]): Promise<Trainer> {
  const { network } = recipeOf(language);
  if (!network) throw new Error(`The recipe of ${language} has no network.`);
  const { weights, decayWeights, ...changes } = network;
  const recipe = { ...RECIPE, ...changes };
  // The corpus is kept beside the checkpoint, so that a run resumes on the very tokens that it began with.
  const path = join(values.checkpoints, language, 'corpus.bin');
  if (!existsSync(path)) {
    const texts = await trainingTextsOf(values.corpus, language);
    const weighted = texts.map((text) => ({ ...text, weight: weightOf(text.name, weights) }));
    writeFileSync(path, serialize(buildCorpus(weighted, recipe)));
  }
  const corpus = deserialize(readFileSync(path)) as Corpus;
  const scheduled = sources.map((source, index) => ({
    // The letters are read anew, so that they can change until the schedule reaches them.
    ids: source.name === LETTERS ? idsOf(viewOf(source), corpus.lexicon) : corpus.sources[index],
    weight: weightOf(source.name, weights),
    decayWeight: weightOf(source.name, decayWeights),
  }));
  return new Trainer(kernelsOf('training'), recipe, corpus.lexicon, runsOf(scheduled, recipe));
}

function publish(trainer: Trainer, passages: string[][]): void {
  const weights = quantise(trainer);
  const file = encodeNetwork(weights, ZLIB);
  writeFileSync(values.out ?? installedPath(networkFileOf(language)), file);
  const { perplexity, top1, drift } = evaluate(new Network({ ...weights, kernels: kernelsOf('inference') }), passages);
  log(
    `wrote ${file.length} bytes; held out: perplexity ${perplexity.toFixed(1)}, top1 ${top1.toFixed(4)}, drift ${drift.toFixed(2)}`,
  );
}

async function main(): Promise<void> {
  if (positionals.length !== 1) throw new Error('Name one language: npm run network -- LANGUAGE');
  const sources = sourcesOf(values.corpus, language);
  const trainer = await createTrainer(sources.filter(({ heldOut }) => !heldOut));
  const passages = passagesOf(sources.filter(({ heldOut }) => heldOut));
  const checkpoint = join(values.checkpoints, language, 'checkpoint.bin');
  if (values.from) warmStart(trainer, decodeNetwork(readFileSync(values.from), kernelsOf('inference'), ZLIB));
  resume(checkpoint, trainer);
  const { rounds } = trainer.recipe;
  while (trainer.round < rounds) {
    const began = Date.now();
    const loss = trainer.trainRound();
    const minutesLeft = ((Date.now() - began) * (rounds - trainer.round)) / 60_000;
    log(`round ${trainer.round} of ${rounds}: loss ${loss.toFixed(3)}, ${minutesLeft.toFixed(1)} minutes left`);
    if (trainer.round % ROUNDS_PER_CHECKPOINT === 0 || trainer.round === rounds) saveCheckpoint(checkpoint, trainer);
    if (trainer.round % ROUNDS_PER_REPORT === 0 && trainer.round < rounds) publish(trainer, passages);
    // `atomically` listens for Ctrl+C, so the process stops only when the event loop turns.
    await setImmediate();
  }
  publish(trainer, passages);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
