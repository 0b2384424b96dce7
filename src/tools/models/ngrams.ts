import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findCorpus } from '../../disk/find-corpus';
import { Scanner } from '../../text/scanner';
import { estimate } from '../../train/estimate/estimate';
import { resolveOptions } from '../../train/options/options';
import { pack, type Packed } from '../../train/pack/pack';
import { EVERYTHING } from '../../train/tokenize/paragraphs';
import { type Corpus, tokenizeCorpus } from '../../train/tokenize/tokenized-corpus';
import { type PackRecipe, weightOf } from './recipe';
import { textOf } from './sources';
import type { TrainingText } from './training-text';

/** How much of its budget a model must fill. */
const FULLNESS = 0.99;

/** A text with inline code in place of each unwanted word. Code is never offered, and keeps its neighbours apart. */
export function withoutUnwanted(text: string, { view, unwanted }: Pick<TrainingText, 'view' | 'unwanted'>): string {
  const kept: string[] = [];
  let from = 0;
  for (const scanner = new Scanner(view); scanner.next();) {
    if (!unwanted.has(scanner.token)) continue;
    kept.push(text.slice(from, scanner.start));
    from = scanner.end;
  }
  return [...kept, text.slice(from)].join('`code`');
}

/** Reads the cleaned texts as `foreword train` would, each as a part of its own. */
async function corpusOf(texts: readonly TrainingText[]): Promise<Corpus> {
  const folder = await mkdtemp(join(tmpdir(), 'foreword-sources-'));
  try {
    const pathOf = ({ name }: TrainingText) => join(folder, `${name}.txt`);
    for (const text of texts) await writeFile(pathOf(text), withoutUnwanted(textOf(text), text));
    const found = await findCorpus(texts.map(pathOf));
    const corpus = await tokenizeCorpus(found.files, resolveOptions({ lines: 'items' }));
    const failure = [...found.failures, ...corpus.failures].at(0);
    if (failure) throw new Error(`${failure.path}: ${failure.cause}`);
    return corpus;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function buildNgrams(texts: readonly TrainingText[], recipe: PackRecipe['ngrams']): Promise<Packed> {
  const { maxSize, vocabulary, weights } = recipe;
  const options = resolveOptions({ maxSize, weights: texts.map(({ name }) => weightOf(name, weights)) });
  const corpus = await corpusOf(texts);
  try {
    return pack((await estimate(corpus, EVERYTHING, { ...options, vocabulary }))!, maxSize * 1e6, FULLNESS);
  } finally {
    corpus.close();
  }
}
