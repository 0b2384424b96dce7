import type { Disposable, Memento } from 'vscode';
import type { Acceptances } from './acceptances';

const KEY = 'keystrokesSaved';

export const keystrokesSaved = (state: Memento): number => state.get(KEY, 0);

/** Accepting costs one key. */
export const countKeystrokes = (state: Memento, { onDidAccept }: Acceptances): Disposable =>
  onDidAccept(({ added }) => state.update(KEY, keystrokesSaved(state) + Math.max(0, added - 1)));
