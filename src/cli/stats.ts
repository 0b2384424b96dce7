import type { Command } from 'commander';
import type { StatsRequest } from '../analyze/requests';
import { frequencyTable, linesOf, phraseTable, sizeTable, statsNotes } from '../explorer/tables';
import { withTrainingOptions } from './options';
import { type Output, present, withOutputOptions } from './report';

type StatsFlags = Output & Omit<StatsRequest, 'corpus'> & { readonly stopWords: boolean };

async function run(corpus: string[], { json, html, stopWords, ...options }: StatsFlags): Promise<void> {
  const analyzer = await import('../analyze/analyze');
  await present(
    { json, html },
    (controls) => analyzer.stats({ ...options, corpus }, controls),
    (stats) => {
      const phrases = [1, 2, 3, 4].map((length) => phraseTable(stats, stopWords ? 'all' : 'withoutStopWords', length));
      const tables = [sizeTable(stats), frequencyTable(stats), ...phrases].flatMap(linesOf);
      return { page: { stats }, tables, notes: statsNotes(stats) };
    },
  );
}

export function addStats(program: Command): void {
  const command = program
    .command('stats')
    .description('describe a corpus: its size, its rare words and its commonest phrases')
    .argument('<corpus...>', 'files and folders, or - for standard input')
    .option('--no-stop-words', 'list only words and phrases without stop words');
  withOutputOptions(withTrainingOptions(command, ['sample', 'seed', 'lines', 'comments'])).action(run);
}
