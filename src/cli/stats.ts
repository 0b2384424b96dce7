import { Option, type Command } from 'commander';
import type { Controls, StatsRequest } from '../analyze/requests';
import type { Report } from '../explorer/protocol';
import { frequencyTable, linesOf, phraseTable, sizeTable, statsNotes } from '../explorer/tables';
import { printLines, withProgress } from './terminal';
import { withTrainingOptions } from './training-options';

export interface Output {
  readonly json?: boolean;
  readonly html?: string;
}

export const withOutputOptions = (command: Command): Command =>
  command
    .addOption(new Option('--json', 'print the whole report as JSON').conflicts('html'))
    .option('--html <file>', "write the Model Explorer's page for it, as one file");

/** Runs an analysis, and presents its report in the form that was asked for. */
export async function present<Findings>(
  { json, html }: Output,
  analyze: (controls: Controls) => Promise<Findings>,
  forms: (findings: Findings) => { page: Report; tables: string[]; notes: string[] },
): Promise<void> {
  const { checkPagePath, writePage } = await import('../explorer/page-file');
  if (html !== undefined) await checkPagePath(html);
  // An interrupted run first removes its copy of standard input, and then dies of the signal as usual.
  const abort = new AbortController();
  const signals = ['SIGINT', 'SIGTERM'];
  const interrupt = (signal: string) => abort.abort(signal);
  for (const signal of signals) process.on(signal, interrupt);
  const findings = await withProgress((onProgress) => analyze({ onProgress, signal: abort.signal })).finally(() => {
    for (const signal of signals) process.off(signal, interrupt);
    if (abort.signal.aborted) process.kill(process.pid, abort.signal.reason as string);
  });
  if (json) return console.log(JSON.stringify(findings));
  const { page, tables, notes } = forms(findings);
  if (html !== undefined) await writePage(html, page);
  printLines(html === undefined ? [...tables, ...notes] : [...notes, `Wrote ${html}.`]);
}

type Options = Output & Omit<StatsRequest, 'corpus'> & { readonly stopWords: boolean };

async function run(corpus: string[], { json, html, stopWords, ...options }: Options): Promise<void> {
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
  withOutputOptions(withTrainingOptions(command, ['sample', 'seed', 'lines'])).action(run);
}
