import { type Extent, extentOfText, NO_EXTENT, together } from '../../corpus/extent';
import type { Failure } from '../../corpus/failure';
import type { CorpusFile } from '../../corpus/file';
import { findCorpus } from '../../disk/find-corpus';
import { PhraseCounter, resolveOptions, sampleOf, tokenizeCorpus } from '../../train/for-analysis';
import { type Listener, phases } from '../../work/progress';
import { noProse } from '../../corpus/no-prose';
import type { StatsRequest } from '../requests';
import { frequenciesOf, type Frequencies } from './frequencies';
import { partitionOf } from './overlap';
import { commonestIn, commonestWords, scopeOf, wordsAmong, type Commonest, type Phrase } from './phrases';
import { withPipesCopied } from './pipes';

/** Lines and characters are those of the whole files. All else is of the sample. */
export interface SourceStats extends Extent {
  readonly name: string;
  readonly files: number;
  readonly words: number;
  readonly distinctWords: number;
  readonly frequencies: Frequencies;
  /** Among very many sources, only the largest have these. */
  readonly commonest?: Commonest;
}

export interface Stats {
  readonly sources: readonly SourceStats[];
  /** A file that several sources hold counts in each of them, and once here. */
  readonly total: SourceStats;
  readonly cloud: Record<keyof Commonest, readonly Phrase[]>;
  readonly sample: number;
  readonly seed: number;
  readonly failures: readonly Failure[];
}

const SOURCES_WITH_PHRASES = 12;
const CLOUD_WORDS = 100;
const WORK = { reading: 2, 'counting phrases': 1 };

/** It keeps this thread busy. */
export async function statsOf(request: StatsRequest, listener: Listener = () => {}): Promise<Stats> {
  const { sample, seed, ...options } = resolveOptions(request);
  // Several sources are counted together, and then each alone.
  const passes = request.corpus.length > 1 ? 2 : 1;
  const begin = phases(listener, WORK, { 'counting phrases': passes });
  const reading = begin('reading');
  const found = await findCorpus(request.corpus, { rules: request.rules, comments: request.comments });
  const { files, parts, partsOf } = partitionOf(found.files, request.corpus.length);
  const [corpus, extents] = await withPipesCopied(files, (own) =>
    Promise.all([tokenizeCorpus(own, { ...options, measures: true }, reading), textExtentsOf(own)]),
  );
  let opened: PhraseCounter | undefined;
  try {
    const failures = [...found.failures, ...corpus.failures];
    const counter = (opened = new PhraseCounter(corpus, parts, sampleOf({ seed, sample })));
    const areWords = wordsAmong(counter);
    const whole = scopeOf(
      counter,
      areWords,
      Array.from({ length: parts }, (_, part) => part),
    );

    for (const { path } of corpus.failures) extents.delete(path);
    const read = files.filter(({ path }) => extents.has(path));
    const describe = (name: string, within: readonly number[]): SourceStats => {
      const own = read.filter(({ part }) => within.includes(part));
      const counts = counter.occurrencesIn(within).filter((count, id) => count > 0 && areWords[id]);
      const extent = own.map(({ path }) => extents.get(path) ?? corpus.extents.get(path) ?? NO_EXTENT);
      const { lines, characters } = extent.reduce(together, NO_EXTENT);
      const words = counts.reduce((total, count) => total + count, 0);
      const frequencies = frequenciesOf(counts);
      return { name, files: own.length, lines, words, characters, distinctWords: counts.length, frequencies };
    };
    const total = describe('Total', whole.parts);
    if (total.words === 0) throw noProse(request.corpus, failures, sample);
    const sources = request.corpus.map((name, index) => describe(name, partsOf[index]));

    const commonest = await commonestIn(counter, whole, begin('counting phrases'));
    const largest = sources.toSorted((a, b) => b.words - a.words).slice(0, SOURCES_WITH_PHRASES);
    const wordsToCount = largest.reduce((sum, { words }) => sum + words, 0);
    for (const source of largest) {
      const index = sources.indexOf(source);
      const meter = begin('counting phrases', { portion: source.words / wordsToCount });
      const scope = scopeOf(counter, areWords, partsOf[index]);
      sources[index] = {
        ...source,
        commonest: source.words === total.words ? commonest : await commonestIn(counter, scope, meter),
      };
    }
    const cloudOf = (list: keyof Commonest) => commonestWords(counter, whole, list, CLOUD_WORDS);
    const cloud = { all: cloudOf('all'), withoutStopWords: cloudOf('withoutStopWords') };
    return { sources, total: { ...total, commonest }, cloud, sample, seed, failures };
  } finally {
    opened?.close();
    corpus.close();
  }
}

/** By path, for those that are text. The others are measured by their prose, and are too slow to read twice. */
async function textExtentsOf(files: readonly CorpusFile[]): Promise<Map<string, Extent | undefined>> {
  const extents = new Map<string, Extent | undefined>();
  for (const file of files) extents.set(file.path, await extentOfText(file).catch(() => undefined));
  return extents;
}
