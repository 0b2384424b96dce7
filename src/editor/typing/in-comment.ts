import type { Position, TextDocument } from 'vscode';
import type { Session } from '../session';

/** The editor waits for every provider, so this is the most that a busy engine can hold up IntelliSense in code. */
const PATIENCE_MS = 30;
/** Where a line looks like this, a comment is likely enough to wait for the engine's word on it. */
const MARKED = /(?:^|\s)(?:\/\/|\/\*|#|-- |<!--)|^\s*(?:[*;%]|"""|''')/;

/** The line of each source file on which the cursor was last found in a comment. */
const lastInComment = new WeakMap<TextDocument, number>();

/** Whether to ask about a position in a source file. In code it says no at once, whatever the engine is busy with. */
export async function mayBeInComment(session: Session, document: TextDocument, position: Position): Promise<boolean> {
  const { line, character } = position;
  if (MARKED.test(document.lineAt(line).text.slice(0, character))) return true;
  const answer = session.silenceAt(document, position).then((silence) => {
    const isInComment = silence !== 'code' && silence !== 'reading';
    if (isInComment) lastInComment.set(document, line);
    else lastInComment.delete(document);
    return isInComment;
  });
  if (lastInComment.get(document) === line) return true;
  return Promise.race([answer, new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false))]);
}
