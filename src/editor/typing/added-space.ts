// With `foreword.addSpace`, an accepted suggestion ends in a space, which punctuation or Enter takes back.
import {
  Disposable,
  type Position,
  Range,
  type TextDocument,
  type TextDocumentChangeEvent,
  window,
  workspace,
} from 'vscode';
import type { Suggestions } from '../../engine/api';
import { setting } from '../settings';
import type { Acceptances } from './acceptances';

/** What stands close to the word before it, or would make a second space. */
const TAKES_IT_BACK = /^(?:[ .,;:!?…)\]}”’»/-]|\r?\n)/;

/** The space to add to suggestions that end at a position: only in prose, and at the end of a line. */
export const spaceAfter = ({ silence }: Suggestions, document: TextDocument, end: Position): string =>
  setting('addSpace') && !silence && document.lineAt(end).range.end.isEqual(end) ? ' ' : '';

/** A commit's prefix ends in a space of its own. */
export const withSpace = (text: string, space: string): string => (text.endsWith(' ') ? text : text + space);

export function takeBackSpaces({ onDidAccept }: Acceptances): Disposable {
  let space:
    | { readonly document: TextDocument; readonly offset: number; readonly version: number; unwanted?: boolean }
    | undefined;

  function follow({ document, contentChanges: [change], reason }: TextDocumentChangeEvent): void {
    if (!change || space?.document !== document || space.version === document.version) return;
    const { offset } = space;
    const isAfter = reason === undefined && change.rangeOffset > offset;
    space.unwanted ||= change.rangeOffset === offset + 1 && TAKES_IT_BACK.test(change.text);
    const editor = window.activeTextEditor;
    if (!isAfter || !space.unwanted || editor?.document !== document) return void (space = undefined);
    // The editor refuses an edit that a later key has overtaken, and that key's own event then tries again.
    const range = new Range(document.positionAt(offset), document.positionAt(offset + 1));
    void editor.edit((edit) => edit.delete(range), { undoStopBefore: false, undoStopAfter: false });
  }

  return Disposable.from(
    onDidAccept(({ document, end, endsInAddedSpace }) => {
      if (endsInAddedSpace) space = { document, offset: end - 1, version: document.version };
    }),
    workspace.onDidChangeTextDocument(follow),
  );
}
