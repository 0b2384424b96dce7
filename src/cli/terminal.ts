import type { Listener } from '../work/progress';

/** One line, in which no file name can move the cursor or change the colours. */
export const printable = (text: string): string =>
  text
    .trim()
    .replace(/\r?\n/g, ' ')
    .replace(/\p{Cc}/gu, '\ufffd');

export function printLines(lines: readonly string[]): void {
  for (const line of lines) console.log(printable(line));
}

/** Shows a progress bar while some work runs, if standard error is a terminal. */
export async function withProgress<T>(work: (onProgress: Listener) => Promise<T>): Promise<T> {
  const { SingleBar } = await import('cli-progress');
  // With line wrap left on, Ctrl+C leaves nothing in the terminal to restore.
  const bar = new SingleBar({
    format: '{bar} {percentage}% {phase}',
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
  });
  bar.start(1, 0, { phase: '' });
  try {
    return await work(({ phase, share }) => bar.update(share, { phase }));
  } finally {
    bar.stop();
  }
}
