import { type CancellationToken, type Position, type TextDocument, window } from 'vscode';
import type { LiveDocument } from '../../predict/document';
import { isServed } from '../languages';
import { pace } from '../pace';
import type { Session } from '../session';

/** With a selection or several cursors, one suggestion cannot be right for all that a key would change. */
export function hasOneCursor(document: TextDocument): boolean {
  const editor = window.activeTextEditor;
  return editor?.document !== document || (editor.selections.length === 1 && editor.selection.isEmpty);
}

/**
 * Asks the predictor about a cursor as soon as it can answer. Gives nothing where the writer's choices call for
 * silence, or if they have typed on meanwhile.
 */
export async function askAt<Answer>(
  session: Session,
  { document, position, token }: { document: TextDocument; position: Position; token: CancellationToken },
  ask: (live: LiveDocument, offset: number) => Answer,
): Promise<Answer | undefined> {
  if (!isServed(document) || session.snooze.until || !hasOneCursor(document)) return undefined;
  const { predictor, documents } = session;
  const { version } = document;
  const offset = document.offsetAt(position);
  const isStale = () => token.isCancellationRequested || document.version !== version || document.isClosed;
  try {
    await session.enter(document);
    const live = documents.liveOf(document);
    // A query would read on by itself, and hold the thread for longer than the paced reading does.
    while (offset > live.prose.readTo && !isStale() && live.catchUp()) await pace();
    if (!isStale() && predictor.silenceAt(live, offset) === 'loading') await predictor.settled();
    return isStale() ? undefined : ask(live, offset);
  } catch (error) {
    session.log.error(error as Error);
    documents.forget(document);
    return undefined;
  }
}
