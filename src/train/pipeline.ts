import { findCorpus } from '../disk/find-corpus';
import { noProse } from '../corpus/no-prose';
import { bundledModelPath } from '../disk/model-file';
import { isWord } from '../text/tokens';
import { phases, type Begin, type Listener } from '../work/progress';
import { movableBuffers } from '../work/transfer';
import { readArpa } from './arpa/read';
import { checkFitsArpa, gzipped, writeArpa } from './arpa/write';
import type { Census } from './count/word-counts';
import { tokenizeCorpus, type Corpus } from './tokenize/tokenized-corpus';
import { censusOf, estimate, type EstimateOptions } from './estimate/estimate';
import { holdOutParagraphs, testModelInUse, testTwin } from './held-out/twin-model';
import type { Estimate } from './estimate/ngrams';
import { budgetOf, faultOfWeights, resolveOptions } from './options/options';
import { pack, type Cut } from './pack/pack';
import { sampleOf, type Selection } from './tokenize/paragraphs';
import { prune } from './pack/prune';
import {
  isArpaPath,
  isGzipPath,
  type ImportRequest,
  type ModelSummary,
  type Product,
  type Summary,
  type TrainingRequest,
} from './request';
import { wordsInCensus } from './count/choose-words';
import { languageOfCounts } from './count/language';

const TRAINING_WORK = { reading: 3, counting: 4, packing: 1, testing: 2 };
const IMPORT_WORK = { reading: 4, packing: 1 };

const lengthOf = (chunks: readonly Uint8Array[]): number => chunks.reduce((sum, { length }) => sum + length, 0);

function produce(estimated: Estimate, budget: number | 'arpa'): Product<ModelSummary> & { cut?: Cut } {
  const vocabulary = estimated.words.tokens.filter(isWord).length;
  if (budget !== 'arpa') {
    const { bytes, ngrams, cut } = pack(estimated, budget);
    return { chunks: [bytes], summary: { vocabulary, ngrams, bytes: bytes.length }, cut };
  }
  const layers = prune(estimated, 1);
  const chunks = writeArpa(estimated.words.spellings, layers);
  const ngrams = layers.reduce((sum, { ids }) => sum + ids.length, 0);
  return { chunks, summary: { vocabulary, ngrams, bytes: lengthOf(chunks) } };
}

/** Freeing arrays early makes the engine compile its hot code again, which fewer bytes than this do not repay. */
const BYTES_TO_RELEASE = 100e6;

/** Frees an estimate's arrays by posting them to nowhere. The collector might leave them until the test has filled memory. */
function release({ layers, ranks }: Estimate): void {
  const buffers = movableBuffers([layers, ranks]);
  if (buffers.reduce((sum, { byteLength }) => sum + byteLength, 0) < BYTES_TO_RELEASE) return;
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(buffers, buffers);
  port2.close();
}

async function build(
  corpus: Corpus,
  selection: Selection,
  census: Census,
  options: EstimateOptions,
  begin: Begin<keyof typeof TRAINING_WORK>,
) {
  const estimated = await estimate(corpus, selection, options, begin('counting'), census);
  if (!estimated) throw new Error('the recipe and the minimum count leave no words to learn');
  begin('packing');
  const product = produce(estimated, options.complete ? 'arpa' : budgetOf(options));
  release(estimated);
  return { ...product, basis: estimated.basis };
}

/** A smaller corpus leaves a core idle to test the model in use. For a larger one, that would add to the peak of memory. */
const WORDS_FOR_ONE_CORE = 2e6;

/** A whole training run, short of writing the file. It keeps this thread busy. */
export async function runTraining(request: TrainingRequest, listener: Listener = () => {}): Promise<Product<Summary>> {
  const options = { ...resolveOptions(request), complete: isArpaPath(request.out) };
  const fault = faultOfWeights(options.weights, request.corpus.length);
  if (fault) throw new Error(fault);
  if (options.complete) checkFitsArpa(options.recipe);
  const tests = !options.tokenized && !options.complete;
  const begin = phases(listener, TRAINING_WORK, { testing: Number(tests) });
  const reading = begin('reading');
  const found = await findCorpus(request.corpus, { rules: request.rules, comments: request.comments });
  const corpus = await tokenizeCorpus(found.files, options, reading);
  const ended = new AbortController();
  try {
    const failures = [...found.failures, ...corpus.failures];
    const selection = sampleOf(options);
    const census = censusOf(corpus, selection, options);
    const words = options.tokenized ? census.occurrences.reduce((sum, count) => sum + count) : wordsInCensus(census);
    if (words === 0) throw noProse(request.corpus, failures, options.sample);
    const language = languageOfCounts(census);
    const held = tests ? holdOutParagraphs(corpus, selection, words) : undefined;
    const inUsePath = request.inUse ?? (language && bundledModelPath(language));
    const testInUse = () => (held && inUsePath ? testModelInUse(inUsePath, held, ended.signal) : undefined);
    const early = words < WORDS_FOR_ONE_CORE ? testInUse() : undefined;
    const { chunks, summary, cut, basis } = await build(corpus, selection, census, options, begin);
    const inUse = early ?? testInUse();
    const trained = held && cut && (await testTwin({ file: chunks[0], basis, cut }, held, begin('testing')));
    const heldOut = held && trained && { words: held.words, trained, inUse: await inUse };
    const written = options.complete && isGzipPath(request.out) ? [await gzipped(chunks)] : chunks;
    const bytes = lengthOf(written);
    return { chunks: written, summary: { ...summary, bytes, files: corpus.files, failures, words, language, heldOut } };
  } finally {
    ended.abort();
    corpus.close();
  }
}

/** The same for an import. */
export async function runImport(request: ImportRequest, listener: Listener = () => {}): Promise<Product<ModelSummary>> {
  if (isArpaPath(request.out)) throw new Error(`${request.out}: an import makes a Foreword model; name it *.fwm`);
  const budget = budgetOf(resolveOptions(request));
  const begin = phases(listener, IMPORT_WORK);
  const estimated = await readArpa(request.arpa, budget, begin('reading'));
  begin('packing');
  const { chunks, summary } = produce(estimated, budget);
  return { chunks, summary };
}
