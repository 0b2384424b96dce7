import { ViewColumn, type WebviewPanel, window } from 'vscode';
import { ExplorerPanel } from './panel';
import { EXPLORER_VIEW } from './view-type';
import { obstacleIn } from '../controls/status';
import { isServed } from '../languages';
import type { Session } from '../session';
import { tabSizeIn } from '../typing/cursor';
import { LIST_LENGTH } from '../typing/list';

let explorer: ExplorerPanel | undefined;

/** The page keeps what was typed into it in memory only, so it must stay alive while it is hidden. */
const OPTIONS = { enableScripts: true, enableFindWidget: true, retainContextWhenHidden: true, localResourceRoots: [] };

/** Fills a new tab, or the one that the editor has brought back after a reload. */
export async function showExplorerIn(session: Session, panel: WebviewPanel): Promise<ExplorerPanel> {
  closeExplorer();
  const made = (explorer = new ExplorerPanel(session, panel));
  panel.onDidDispose(() => (explorer = undefined));
  await made.load();
  return made;
}

async function show(session: Session, column: ViewColumn): Promise<ExplorerPanel> {
  if (!explorer)
    return showExplorerIn(session, window.createWebviewPanel(EXPLORER_VIEW, 'Model Explorer', column, OPTIONS));
  explorer.panel.reveal(explorer.panel.visible ? undefined : column);
  return explorer;
}

export const closeExplorer = (): unknown => explorer?.panel.dispose();

export async function openExplorer(session: Session): Promise<void> {
  await show(session, ViewColumn.Active);
}

/** Opens the explorer beside the document, on what is offered at its cursor. */
export async function explainSuggestion(session: Session): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor || !isServed(editor.document)) throw new Error('Put the cursor in a document that Foreword is on for.');
  const { document, selection } = editor;
  const offset = document.offsetAt(selection.active);
  const obstacle = obstacleIn(session, editor);
  const { engine, id } = await session.enter(document);
  const explanation = await engine.explain({ document: id, offset, words: LIST_LENGTH, tabSize: tabSizeIn(document) });
  (await show(session, ViewColumn.Beside)).showCursor(document, offset, { explanation, obstacle });
}
