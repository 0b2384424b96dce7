import { type Extent, NO_EXTENT, together } from '../../corpus/extent';
import type { Failure } from '../../corpus/failure';
import { type CorpusFile, STANDARD_INPUT } from '../../corpus/file';
import { OUT_OF_MEMORY } from '../../corpus/limits';
import { CODE } from '../../text/tokens';
import { runJob, THREADS } from '../../work/jobs';
import type { Meter } from '../../work/progress';
import { IdentifierUses } from './identifier-uses';
import type { StringTable } from './string-table';
import { Spill, type Block } from '../memory/spill';
import { MARKERS, newStringTable, tokenizing, type Tokenized, type Tokenizing } from './tokenize-job';

/** A corpus that has been read once, and can be estimated from any number of times. */
export interface Corpus {
  /** Every token as it was written. The ids depend on the timing of threads, so nothing may be ordered by them. */
  readonly spellings: StringTable;
  /** Runs of paragraphs, each paragraph led by `START_ID`, in the order of the files. */
  readonly pieces: readonly { readonly block: Block; readonly part: number }[];
  /** Whether it was read as lines of tokens. */
  readonly tokenized: boolean;
  /** How many files gave text. */
  readonly files: number;
  readonly failures: readonly Failure[];
  /** Of each file's prose, by path, if it was measured. */
  readonly extents: ReadonlyMap<string, Extent>;
  /** Frees its temporary file. */
  close(): void;
}

/** Below this, starting threads takes longer than the work. */
const BYTES_FOR_THREADS = 1e6;
const BATCH_BYTES = 1e5;
const COMPRESSION_RATIO = 2.7;

export async function tokenizeCorpus(
  files: readonly CorpusFile[],
  { lines, tokenized, measures }: Tokenizing,
  meter: Meter = () => {},
): Promise<Corpus> {
  const spill = new Spill();
  const spellings = newStringTable();
  const readings = new Map(
    files.map((file) => [file, { blocks: [] as Block[], failures: [] as Failure[], progress: 0 }]),
  );
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const alone =
    bytes < BYTES_FOR_THREADS || files.some(({ path, descriptor }) => path === STANDARD_INPUT && !descriptor);
  const threads = alone ? 1 : Math.min(THREADS, files.length);
  const translations = Array.from({ length: threads }, () => MARKERS.map((_, id) => id));
  const extents = new Map<string, Extent>();
  const identifiers = new IdentifierUses();
  let progress = 0;
  function onResult(result: Tokenized & { file: number }, batch: readonly CorpusFile[], thread: number): void {
    const task = batch[result.file];
    const file = readings.get(task)!;
    if ('failure' in result) {
      file.failures.push(result.failure);
      if (result.whole) file.blocks = [];
      return;
    }
    for (const spelling of result.fresh) translations[thread].push(spellings.intern(spelling));
    if (result.ids.length > 0) {
      const block = spill.put(translate(result.ids, translations[thread]));
      file.blocks.push(block);
      identifiers.add(block, result.identifiers);
    }
    if (result.extent) extents.set(task.path, together(extents.get(task.path) ?? NO_EXTENT, result.extent));
    const step = Math.min(task.bytes - file.progress, result.characters / expansionOf(task));
    file.progress += step;
    meter((progress += step) / (bytes || 1));
  }
  /** Tries the files again one by one, to find the one that is to blame. */
  function onOutOfMemory(batch: readonly CorpusFile[], thread: number): CorpusFile[][] {
    translations[thread].length = MARKERS.length;
    for (const file of batch) {
      const failures = batch.length > 1 ? [] : [{ path: file.path, cause: OUT_OF_MEMORY }];
      Object.assign(readings.get(file)!, { blocks: [], failures });
      extents.delete(file.path);
    }
    return batch.length > 1 ? batch.map((file) => [file]) : [];
  }
  try {
    const recovery = alone || files.length === 1 ? undefined : onOutOfMemory;
    await runJob(tokenizing, { lines, tokenized, measures }, batchesOf(files), threads, onResult, recovery);
    identifiers.withhold(
      [...readings.values()].map(({ blocks }) => blocks),
      () => spellings.intern(CODE),
    );
  } catch (error) {
    spill.close();
    throw error;
  }
  return {
    spellings,
    pieces: [...readings].flatMap(([{ part }, { blocks }]) => blocks.map((block) => ({ block, part }))),
    tokenized,
    files: [...readings.values()].filter(({ blocks }) => blocks.length > 0).length,
    failures: [...readings.values()].flatMap(({ failures }) => failures),
    extents,
    close: () => spill.close(),
  };
}

/** The largest go first, so that the threads finish together. Small ones go together, or the threads would wait for work. */
function* batchesOf(files: readonly CorpusFile[]): Generator<CorpusFile[]> {
  let [batch, bytes]: [CorpusFile[], number] = [[], 0];
  for (const file of files.toSorted((a, b) => b.bytes - a.bytes)) {
    batch.push(file);
    if ((bytes += file.bytes) < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  yield batch;
}

/** About how many characters a byte of the file gives. */
const expansionOf = ({ path }: CorpusFile): number => (/\.(gz|zip)$/i.test(path) ? COMPRESSION_RATIO : 1);

function translate(ids: Int32Array, translation: readonly number[]): Int32Array {
  for (let at = 0; at < ids.length; at++) ids[at] = translation[ids[at]];
  return ids;
}
