import { type CancellationToken, type Position, type TextDocument, window } from 'vscode';
import type { Suggestions, SuggestRequest } from '../../engine/api';
import { isProgramming, isServed, languageOfDocument } from '../languages';
import type { Session } from '../session';
import { mayBeInComment } from './in-comment';

/** With a selection or several cursors, one suggestion cannot be right for all that a key would change. */
export function hasOneCursor(document: TextDocument): boolean {
  const editor = window.activeTextEditor;
  return editor?.document !== document || (editor.selections.length === 1 && editor.selection.isEmpty);
}

/** The editor may have told it from the document, so the setting is not enough. */
export function tabSizeIn(document: TextDocument): number | undefined {
  const editor = window.activeTextEditor;
  return editor?.document === document ? Number(editor.options.tabSize) : undefined;
}

/** Asks the engine about a cursor. Gives nothing where the writer's choices call for silence, or if they have typed on. */
export async function suggestAt(
  session: Session,
  { document, position, token }: { document: TextDocument; position: Position; token?: CancellationToken },
  wanted: Pick<SuggestRequest, 'words' | 'ghosts'>,
): Promise<Suggestions | undefined> {
  if (!isServed(document) || session.snooze.until || !hasOneCursor(document)) return undefined;
  const { version } = document;
  const offset = document.offsetAt(position);
  const isStale = () => token?.isCancellationRequested || document.version !== version;
  const abort = new AbortController();
  const cancelling = token?.onCancellationRequested(() => abort.abort());
  try {
    if (isProgramming(languageOfDocument(document)) && !(await mayBeInComment(session, document, position)))
      return undefined;
    const { engine, id } = await session.enter(document);
    if (isStale()) return undefined;
    const suggestions = await engine.suggest(
      { document: id, offset, tabSize: tabSizeIn(document), ...wanted },
      abort.signal,
    );
    return isStale() ? undefined : suggestions;
  } catch (error) {
    session.failedOn(document, error);
    return undefined;
  } finally {
    cancelling?.dispose();
  }
}
