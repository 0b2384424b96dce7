import { type Extent, extentOfProse } from '../../corpus/extent';
import type { Failure } from '../../corpus/failure';
import type { CorpusFile } from '../../corpus/file';
import { readProse, readText } from '../../corpus/read';
import { LIMITS } from '../../ngram/format';
import { Identifiers } from '../../text/private/identifiers';
import { Scanner } from '../../text/scanner';
import { END, START, UNKNOWN } from '../../text/tokens';
import { withRoom } from '../memory/growth';
import type { Job } from '../../work/jobs';
import type { IdentifierWords } from './identifier-uses';
import { StringTable } from './string-table';
import type { TrainingOptions } from '../options/options';

/** The first spellings of every string table of a corpus, so their ids are known. */
export const MARKERS = [START, END, UNKNOWN];
export const START_ID = 0;
const END_ID = 1;
const UNKNOWN_ID = 2;

export function newStringTable(): StringTable {
  const spellings = new StringTable();
  for (const marker of MARKERS) spellings.intern(marker);
  return spellings;
}

export interface Tokenizing extends Pick<TrainingOptions, 'lines' | 'tokenized'> {
  /** Whether to take the extent of the prose too. */
  readonly measures?: boolean;
}

export type Tokenized =
  /** Paragraphs, each led by `START_ID`, in the ids of this thread; `fresh` spells the ids not sent before. */
  | {
      readonly ids: Int32Array;
      readonly fresh: readonly string[];
      readonly identifiers: IdentifierWords;
      readonly characters: number;
      readonly extent?: Extent;
    }
  /** `whole` if the file itself failed, and not just a member of it. */
  | { readonly failure: Failure; readonly whole: boolean };

const NEWLINE = 0x0a;
const separates = (code: number): boolean =>
  code === 0x20 || code === 0x09 || code === 0x0d || code === NEWLINE || !code;

/** Writes the ids of a prose view, and returns how many there are. */
function scanProse(view: string, spellings: StringTable, ids: Int32Array, { indexes, keys }: IdentifierWords): number {
  const identifiers = new Identifiers(view);
  let length = 0;
  let fresh = true;
  for (const scanner = new Scanner(view); scanner.next();) {
    const { symbol } = scanner;
    if (symbol === START) fresh = true;
    else {
      if (fresh) ids[length++] = START_ID;
      fresh = false;
      const key = identifiers.keyAt(scanner);
      if (key) {
        indexes.push(length);
        keys.push(key);
      }
      ids[length++] =
        symbol === undefined ? spellings.intern(view, scanner.start, scanner.end) : spellings.intern(symbol);
    }
  }
  return length;
}

/** The same for lines of tokens. As for KenLM, an empty line is an empty sentence. */
function scanLines(text: string, spellings: StringTable, ids: Int32Array): number {
  let length = 0;
  for (let at = 0, fresh = true; at < text.length; at++) {
    if (fresh) ids[length++] = START_ID;
    const start = at;
    let code = NEWLINE;
    while (at < text.length && ((code = text.charCodeAt(at)) > 0x20 || !separates(code))) at++;
    fresh = code === NEWLINE;
    if (at === start) continue;
    const id = at - start > LIMITS.tokenLength ? UNKNOWN_ID : spellings.intern(text, start, at);
    if (id > END_ID) ids[length++] = id;
  }
  return length;
}

/** A task is a batch of files, and a result names one by its place there. */
export const tokenizing: Job<Tokenizing, readonly CorpusFile[], Tokenized & { file: number }> = {
  worker: 'tokenize',
  start({ lines, tokenized, measures }) {
    const spellings = newStringTable();
    let sent = spellings.size;
    let ids = new Int32Array(0);
    async function* read(file: CorpusFile): AsyncIterable<Tokenized> {
      const failures: Tokenized[] = [];
      const onFailure = (failure: Failure): void => void failures.push({ failure, whole: false });
      try {
        for await (const text of tokenized ? readText(file) : readProse(file, { lines, onFailure })) {
          ids = withRoom(ids, text.length + 1);
          const identifiers = { indexes: [], keys: [] };
          const length = tokenized ? scanLines(text, spellings, ids) : scanProse(text, spellings, ids, identifiers);
          const fresh: string[] = [];
          while (sent < spellings.size) fresh.push(spellings.textOf(sent++));
          yield {
            ids: ids.slice(0, length),
            fresh,
            identifiers,
            characters: text.length,
            extent: measures ? extentOfProse(text) : undefined,
          };
        }
      } catch (error) {
        failures.push({ failure: { path: file.path, cause: (error as Error).message }, whole: true });
      }
      yield* failures;
    }
    return async (files, emit) => {
      for (const [index, file] of files.entries())
        for await (const result of read(file)) emit({ ...result, file: index });
    };
  },
};
