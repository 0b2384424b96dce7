import { ProgressLocation, window } from 'vscode';
import type { Controls } from '../work/progress';
import { inert } from './inert';
import type { Session } from './session';

/** Shows a long run's progress. Gives nothing if the writer cancels, or the window closes. */
export async function withProgress<Result>(
  { lifetime }: Session,
  title: string,
  run: (controls: Controls) => Promise<Result>,
) {
  const abort = new AbortController();
  const signal = AbortSignal.any([abort.signal, lifetime.signal]);
  const view = { location: ProgressLocation.Notification, title: inert(title), cancellable: true };
  return window.withProgress(view, (progress, token) => {
    token.onCancellationRequested(() => abort.abort());
    let shown = 0;
    const controls: Controls = {
      signal,
      onProgress({ phase, share }) {
        progress.report({ message: phase, increment: 100 * (share - shown) });
        shown = share;
      },
    };
    return run(controls).catch((error: Error) => (signal.aborted ? undefined : Promise.reject(error)));
  });
}
