// The tables that the page draws and the command line prints.
import type { Evaluation, Result } from '../analyze/evaluate/evaluate';
import type { Share } from '../analyze/evaluate/interval';
import type { Accuracies } from '../analyze/evaluate/measure';
import type { Commonest } from '../analyze/stats/phrases';
import type { SourceStats, Stats } from '../analyze/stats/stats';
import { describeFailures } from '../corpus/failure';
import { fold } from '../text/tokens';
import { counted, percent, size, whole } from '../text/figures';
import { shortNames } from './short-names';

export interface Table<Cell = string> {
  readonly caption: string;
  readonly head: readonly string[];
  /** The first cell names its row. */
  readonly rows: readonly (readonly Cell[])[];
  /** How many columns, from the left, hold text and not numbers. One unless told. */
  readonly textColumns?: number;
}

/** Which words count towards accuracy. */
export type AccuracyScope = keyof Accuracies;
export const SCOPES: Record<AccuracyScope, string> = {
  all: 'all words',
  midSentence: "words after a sentence's first",
  content: 'words other than stop words',
};

export const PHRASE_NAMES = ['words', 'bigrams', 'trigrams', '4-grams'];
const NONE = '–';
const NAMES_SHOWN = 3;

function tableOf<Row>(caption: string, rows: readonly Row[], columns: Record<string, (row: Row) => string>): Table {
  return {
    caption,
    head: Object.keys(columns),
    rows: rows.map((row) => Object.values(columns).map((cell) => cell(row))),
  };
}

const withInterval = ({ value, low, high }: Share): string =>
  `${percent(value)} (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;

const unless = (number: number | undefined, show: (number: number) => string) =>
  number === undefined ? NONE : show(number);

/** The sources under short names, and their total if there are several. */
export function sourceRowsOf({ sources, total }: Stats): SourceStats[] {
  const names = shortNames(sources.map(({ name }) => name));
  return [...sources.map((source, at) => ({ ...source, name: names[at] })), ...(sources.length > 1 ? [total] : [])];
}

export const sizeTable = (stats: Stats): Table =>
  tableOf('Size', sourceRowsOf(stats), {
    Source: ({ name }) => name,
    Files: ({ files }) => whole(files),
    Lines: ({ lines }) => whole(lines),
    Words: ({ words }) => whole(words),
    Characters: ({ characters }) => whole(characters),
    'Distinct words': ({ distinctWords }) => whole(distinctWords),
  });

export const frequencyTable = (stats: Stats): Table =>
  tableOf('Rare and common words', sourceRowsOf(stats), {
    Source: ({ name }) => name,
    'Seen once': ({ frequencies }) => percent(frequencies.once.ofWords),
    'Under 10 times': ({ frequencies }) => percent(frequencies.underTen.ofWords),
    'At least 1 in 100,000': ({ frequencies }) => percent(frequencies.common.ofWords),
    'Words to cover 50%': ({ frequencies }) => whole(frequencies.cover50),
    'Words to cover 90%': ({ frequencies }) => whole(frequencies.cover90),
  });

export function phraseTable(stats: Stats, list: keyof Commonest, length: number): Table {
  const sources = sourceRowsOf(stats).filter(({ commonest }) => commonest);
  const columns = sources.map(({ commonest }) => commonest![list][length - 1]);
  const rows = Array.from({ length: Math.max(...columns.map((column) => column.length)) }, (_, rank) => [
    String(rank + 1),
    ...columns.map((column) => (column[rank] ? `${column[rank].text} (${whole(column[rank].count)})` : NONE)),
  ]);
  const caption = `Commonest ${PHRASE_NAMES[length - 1]}${list === 'all' ? '' : ' without stop words'}`;
  return { caption, head: ['Rank', ...sources.map(({ name }) => name)], rows, textColumns: Infinity };
}

export const statsNotes = ({ sources, total, sample, seed, failures }: Stats): string[] => [
  ...(sources.reduce((sum, { files }) => sum + files, 0) > total.files
    ? ['Some files are in more than one source. The total counts each of them once.']
    : []),
  ...(sample < 100
    ? [`Words are counted in a ${sample}% sample, seed ${seed}; lines and characters, in the whole files.`]
    : []),
  ...describeFailures(failures),
];

function nameOfCorpus(paths: readonly string[]): string {
  const names = shortNames(paths);
  const rest = names.splice(NAMES_SHOWN).length;
  return new Intl.ListFormat('en').format(rest > 0 ? [...names, counted(rest, 'other source')] : names);
}

function describeMaterial({ corpus, trainingWords, testWords, testName }: Evaluation): string {
  const tested = `on ${counted(testWords, 'word')} of ${testName}`;
  if (trainingWords > 0)
    return `Trained on ${counted(trainingWords, 'word')} of ${nameOfCorpus(corpus)}, and tested ${tested}.`;
  return corpus.length > 0 ? `Tested ${tested}. Nothing was trained on ${nameOfCorpus(corpus)}.` : `Tested ${tested}.`;
}

export const evaluationNotes = (evaluation: Evaluation): string[] => [
  describeMaterial(evaluation),
  ...evaluation.empty.map((recipe) => `The ${recipe} recipe leaves no words of this corpus to learn.`),
  ...describeFailures(evaluation.failures),
];

export const accuracyTable = ({ results }: Evaluation, scope: AccuracyScope): Table =>
  tableOf(`Accuracy on ${SCOPES[scope]}, with 95% intervals`, results, {
    Model: ({ name }) => name,
    Words: (result) => whole(result[scope].words),
    'Top-1': (result) => withInterval(result[scope].top1),
    'Top-3': (result) => withInterval(result[scope].top3),
    'Top-5': (result) => withInterval(result[scope].top5),
  });

export const costTable = ({ results }: Evaluation): Table =>
  tableOf('Keystrokes, perplexity, size and time', results, {
    Model: ({ name }) => name,
    'Keys saved': ({ keystrokesSaved }) => percent(keystrokesSaved),
    Perplexity: ({ perplexity }) => unless(perplexity, (value) => value.toFixed(1)),
    'Unknown words': ({ unknown }) => unless(unknown, percent),
    'N-grams': ({ ngrams }) => unless(ngrams, whole),
    Size: ({ bytes }) => unless(bytes, size),
    Training: ({ trainingSeconds }) => unless(trainingSeconds, (seconds) => `${seconds.toFixed(1)} s`),
    'Each key': ({ millisecondsPerKey }) => `${millisecondsPerKey.toFixed(2)} ms`,
  });

export const pruningTable = ({ results, pruning }: Evaluation, scope: AccuracyScope): Table =>
  tableOf(`${results[0].name}, pruned step by step`, pruning, {
    Size: ({ bytes }) => size(bytes),
    'N-grams': ({ ngrams }) => whole(ngrams),
    'Top-1': (step) => withInterval(step[scope].top1),
    'Top-3': (step) => withInterval(step[scope].top3),
    'Top-5': (step) => withInterval(step[scope].top5),
  });

export function spotTable({ spots }: Evaluation, { name, guesses }: Result): Table {
  const places = spots.map(({ word }, at) => guesses[at].indexOf(fold(word)));
  const [first, listed] = [places.filter((place) => place === 0), places.filter((place) => place >= 0)];
  return {
    caption: `${name}: the 11th word came first in ${first.length} of ${counted(spots.length, 'sentence')}, and in the first three in ${listed.length}`,
    head: ['First ten words', 'True word', 'Predicted', 'Place'],
    rows: spots.map(({ context, word }, at) => [
      context,
      word,
      guesses[at].join(', '),
      places[at] < 0 ? NONE : String(places[at] + 1),
    ]),
    textColumns: 3,
  };
}

/** A table as lines of text, and a blank one. */
export function linesOf({ caption, head, rows, textColumns = 1 }: Table): string[] {
  const widths = head.map((title, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), title.length),
  );
  const pad = (cell: string, column: number) =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  return [
    caption,
    ...[head, widths.map((width) => '-'.repeat(width)), ...rows].map((row) => row.map(pad).join('  ')),
    '',
  ];
}
