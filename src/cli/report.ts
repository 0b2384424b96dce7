import { Option, type Command } from 'commander';
import type { Report } from '../explorer/protocol';
import type { Controls } from '../work/progress';
import { printLines, withProgress } from './terminal';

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
