// Trains the English network: `npm run network`. docs/network.md describes it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { gunzipSync } from 'node:zlib';
import { writeFileSync } from 'atomically';
import { ZLIB } from '../disk/zlib';
import { installedPath } from '../install';
import { encodeNetwork } from '../neural/lstm/encode';
import { Network } from '../neural/lstm/network';
import { proseOfLines } from '../text/prose/prose';
import { tokensOf } from '../text/scanner';
import { resume, saveCheckpoint } from '../train/network/checkpoint';
import { buildCorpus, type Corpus } from '../train/network/corpus';
import { evaluate } from '../train/network/evaluate';
import { quantise } from '../train/network/quantise';
import { RECIPE } from '../train/network/recipe';
import { runsOf } from '../train/network/schedule';
import { Trainer } from '../train/network/trainer';
import { HELD_OUT } from './held-out';

const EXTENSION = '.txt.gz';
const ROUNDS_PER_CHECKPOINT = 16;
const PASSAGE_TOKENS = 400;

/** What the corpus has too much of comes early, and what our users write comes late. The first match counts. */
const LATENESS: readonly (readonly [RegExp, number])[] = [
  [/^conversation-(selfdialogue|topicalchat|sgd|casino)/, 0.3],
  [/^(encyclopedic|speech-whitehouse|sentences|docs-mdn)/, 0.55],
  [/^(blog|academic|news|qa|textbook|government|handbook|fiction-scp)|^docs-.*(blog|handbook)/, 2],
  [/^(fiction|conversation)/, 1.2],
];

const { values: paths } = parseArgs({
  options: {
    corpus: { type: 'string', default: installedPath('..', 'shared', 'corpus', 'en') },
    checkpoints: { type: 'string', default: installedPath('node_modules', '.cache', 'network') },
    out: { type: 'string', default: installedPath('models', 'en', 'network.fwn') },
  },
});

const viewOf = (source: string): string =>
  proseOfLines(gunzipSync(readFileSync(join(paths.corpus, source + EXTENSION))).toString());

/** The corpus is kept beside the checkpoint, so that a run resumes on the very tokens that it began with. */
function loadCorpus(sources: readonly string[]): Corpus {
  const path = join(paths.checkpoints, 'corpus.bin');
  if (!existsSync(path)) writeFileSync(path, serialize(buildCorpus(sources.map(viewOf), RECIPE)));
  return deserialize(readFileSync(path)) as Corpus;
}

function passagesOf(source: string): string[][] {
  const tokens = tokensOf(viewOf(source));
  return [1, 2].map((third) => tokens.slice((tokens.length * third) / 3).slice(0, PASSAGE_TOKENS));
}

const log = (message: string): void => console.log(`${new Date().toTimeString().slice(0, 8)}  ${message}`);

const sources = readdirSync(paths.corpus)
  .filter((file) => file.endsWith(EXTENSION))
  .map((file) => file.slice(0, -EXTENSION.length))
  .filter((source) => !HELD_OUT.en.includes(source))
  .sort();
const lateness = sources.map((source) => LATENESS.find(([pattern]) => pattern.test(source))?.[1] ?? 1);
const corpus = loadCorpus(sources);
const passages = HELD_OUT.en.flatMap(passagesOf);
const [training, inference] = ['training', 'inference'].map((name) =>
  readFileSync(installedPath('dist', `${name}.wasm`)),
);
const trainer = new Trainer(training, RECIPE, corpus.lexicon, runsOf(corpus.sources, lateness, RECIPE));
const checkpoint = join(paths.checkpoints, 'checkpoint.bin');

function publish(): void {
  const weights = quantise(trainer);
  const file = encodeNetwork(weights, ZLIB);
  writeFileSync(paths.out, file);
  const { perplexity, top1, drift } = evaluate(new Network({ ...weights, kernels: inference }), passages);
  log(
    `wrote ${file.length} bytes; held out: perplexity ${perplexity.toFixed(1)}, top1 ${top1.toFixed(4)}, drift ${drift.toFixed(2)}`,
  );
}

async function train(): Promise<void> {
  resume(checkpoint, trainer);
  if (trainer.round === trainer.rounds) publish();
  while (trainer.round < trainer.rounds) {
    const began = Date.now();
    const loss = trainer.trainRound();
    const minutesLeft = ((Date.now() - began) * (trainer.rounds - trainer.round)) / 60_000;
    log(`round ${trainer.round} of ${trainer.rounds}: loss ${loss.toFixed(3)}, ${minutesLeft.toFixed(1)} minutes left`);
    if ((trainer.rounds - trainer.round) % ROUNDS_PER_CHECKPOINT === 0) {
      saveCheckpoint(checkpoint, trainer);
      publish();
    }
    // `atomically` listens for Ctrl+C, so the process stops only when the event loop turns.
    await setImmediate();
  }
}

void train();
