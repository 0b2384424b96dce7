import { findCorpus, type Failure } from '../corpus/find';
import { installedPath } from '../install';
import { isWord } from '../text/tokens';
import { readArpa } from './arpa/read';
import { writeArpa } from './arpa/write';
import type { Census } from './census';
import { tokenizeCorpus, type Corpus } from './corpus';
import { censusOf, estimate, type EstimateOptions } from './estimate';
import { testHeldOut } from './held-out-test';
import type { Estimate } from './ngrams';
import { resolveOptions } from './options';
import { pack, type Cut } from './pack';
import type { Selection } from './paragraphs';
import { phases, type Begin, type Listener } from './phases';
import { prune } from './prune';
import {
  isArpaPath,
  type ImportRequest,
  type ModelSummary,
  type Product,
  type Summary,
  type TrainingRequest,
} from './request';
import { countWords, languageOfCensus } from './words';

function produce(estimated: Estimate, budget: number | 'arpa'): Product<ModelSummary> & { cut?: Cut } {
  const vocabulary = estimated.words.tokens.filter(isWord).length;
  if (budget !== 'arpa') {
    const { bytes, ngrams, cut } = pack(estimated, budget);
    return { chunks: [bytes], summary: { vocabulary, ngrams, bytes: bytes.length }, cut };
  }
  const layers = prune(estimated, 1);
  const chunks = writeArpa(estimated.words.spellings, layers);
  const ngrams = layers.reduce((sum, { ids }) => sum + ids.length, 0);
  return { chunks, summary: { vocabulary, ngrams, bytes: chunks.reduce((sum, { length }) => sum + length, 0) } };
}

/** Frees an estimate's arrays by posting them to nowhere. The collector might leave them until the test has filled memory. */
function release({ layers, ranks }: Estimate): void {
  const { port1, port2 } = new MessageChannel();
  const arrays = [
    ...layers.flatMap(({ starts, backoffs, ids, links, scores }) => [starts, backoffs, ids, links, scores]),
    ...ranks,
  ];
  const buffers = arrays.map(({ buffer }) => buffer as ArrayBuffer);
  port1.postMessage(buffers, buffers);
  port2.close();
}

async function build(corpus: Corpus, selection: Selection, census: Census, options: EstimateOptions, begin: Begin) {
  const estimated = await estimate(corpus, selection, options, begin('counting'), census);
  if (!estimated) throw new Error('the recipe and the minimum count leave no words to learn');
  begin('packing');
  const product = produce(estimated, options.complete ? 'arpa' : options.maxSize * 1e6);
  release(estimated);
  return { ...product, basis: estimated.basis };
}

function nothingToLearn(
  { corpus }: TrainingRequest,
  failures: readonly Failure[],
  { files }: Corpus,
  sampled: boolean,
): Error {
  if (files > 0 && sampled) return new Error('the sample holds no prose; take a larger one');
  const others = failures.length > 1 ? ` (and ${failures.length - 1} more could not be read)` : '';
  const cause = failures.length > 0 ? `; ${failures[0].path}: ${failures[0].cause}${others}` : '';
  return new Error(
    `no prose to learn in ${corpus.length > 3 ? `any of the ${corpus.length} sources` : corpus.join(', ')}${cause}`,
  );
}

/** A whole training run, short of writing the file. It keeps this thread busy. */
export async function runTraining(request: TrainingRequest, listener: Listener = () => {}): Promise<Product<Summary>> {
  const options = { ...resolveOptions(request), complete: isArpaPath(request.out) };
  if (options.weights && options.weights.length !== request.corpus.length) {
    throw new Error(`give one weight for each file or folder: ${request.corpus.length}, not ${options.weights.length}`);
  }
  const tests = !options.tokenized && !options.complete;
  const begin = phases(listener, { reading: 3, counting: 4, packing: 1, testing: tests ? 2 : 0 });
  const reading = begin('reading');
  const found = await findCorpus(request.corpus);
  const corpus = await tokenizeCorpus(found.files, options, reading);
  try {
    const failures = [...found.failures, ...corpus.failures];
    const selection = { seed: options.seed, from: 0, to: options.sample / 100 };
    const census = censusOf(corpus, selection, options);
    const words = options.tokenized ? census.occurrences.reduce((sum, count) => sum + count) : countWords(census);
    if (words === 0) throw nothingToLearn(request, failures, corpus, options.sample < 100);
    const language = languageOfCensus(census);
    const { chunks, summary, cut, basis } = await build(corpus, selection, census, options, begin);
    const inUse = request.inUse ?? (language && installedPath('models', `${language}.fwm`));
    const trained = tests && cut && { file: chunks[0], basis, selection, words, cut };
    const heldOut = trained ? await testHeldOut(trained, inUse, begin('testing')) : undefined;
    return { chunks, summary: { ...summary, files: corpus.files, failures, words, language, heldOut } };
  } finally {
    corpus.close();
  }
}

/** The same for an import. */
export async function runImport(request: ImportRequest, listener: Listener = () => {}): Promise<Product<ModelSummary>> {
  if (isArpaPath(request.out)) throw new Error(`${request.out}: an import makes a Foreword model; name it *.fwm`);
  const budget = resolveOptions(request).maxSize * 1e6;
  const begin = phases(listener, { reading: 4, packing: 1 });
  const estimated = await readArpa(request.arpa, budget, begin('reading'));
  begin('packing');
  const { chunks, summary } = produce(estimated, budget);
  return { chunks, summary };
}
