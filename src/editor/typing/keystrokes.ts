import { type Command, commands, Disposable, type Memento, workspace } from 'vscode';
import type { Documents } from '../documents';

/** The editor runs this after it has inserted a suggestion. */
export const COUNT_ACCEPTED: Command = { command: '_foreword.countAccepted', title: '' };

const KEY = 'keystrokesSaved';

export const keystrokesSaved = (state: Memento): number => state.get(KEY, 0);

/** Counts from the edit and not from the suggestion, part of which the writer may have typed since it was made. */
export function countKeystrokes(state: Memento, documents: Documents): Disposable {
  let inserted = 0;
  return Disposable.from(
    workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
      if (change && documents.has(document)) inserted = change.text.length - change.rangeLength;
    }),
    commands.registerCommand(COUNT_ACCEPTED.command, () =>
      state.update(KEY, keystrokesSaved(state) + Math.max(0, inserted - 1)),
    ),
  );
}
