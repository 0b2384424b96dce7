import { Disposable, StatusBarAlignment, window, workspace } from 'vscode';
import { concernsForeword, languageOfDocument } from '../languages';
import type { Session } from '../session';
import { keystrokesSaved } from '../typing/keystrokes';
import { choiceStatus, predictionStatus, type Status } from './status';

/** Longer than the editor's wait before it asks for ghost text, so that the status never comes first. */
const DELAY_MS = 120;

/** Nothing until suggestions are ready, and nothing in a programming language that it is off for. */
async function currentStatus(session: Session): Promise<Status | undefined> {
  const editor = window.activeTextEditor;
  const language = editor && languageOfDocument(editor.document);
  if (language && !concernsForeword(language)) return undefined;
  return choiceStatus(session, editor) ?? (session.state !== 'idle' ? predictionStatus(session, editor) : undefined);
}

export function showStatus(session: Session): Disposable {
  const item = window.createStatusBarItem('foreword.status', StatusBarAlignment.Right, 50);
  item.name = 'Foreword';
  item.command = 'foreword.showMenu';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let updates = 0;

  async function update(): Promise<void> {
    const mine = ++updates;
    const status = await currentStatus(session);
    if (mine !== updates) return;
    if (!status) return item.hide();
    const saved = keystrokesSaved(session.context.globalState);
    const label = status.brief ? `Foreword: ${status.brief}` : 'Foreword';
    item.text = `$(${status.icon}) ${label}`;
    item.tooltip = `${status.detail}\nKeystrokes saved: ${saved.toLocaleString()}`;
    item.accessibilityInformation = { label: item.tooltip, role: 'button' };
    item.show();
    if (status.brief === 'reading' || status.brief === 'loading') updateSoon();
  }

  function updateSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => void update(), DELAY_MS);
  }

  updateSoon();
  return Disposable.from(
    session.changes.event(update),
    window.onDidChangeActiveTextEditor(updateSoon),
    window.onDidChangeTextEditorSelection(updateSoon),
    // A busy log is a document too, and would put the status off for ever.
    workspace.onDidChangeTextDocument(({ document }) => document === window.activeTextEditor?.document && updateSoon()),
    workspace.onDidOpenTextDocument(updateSoon),
    workspace.onDidChangeConfiguration(updateSoon),
    workspace.onDidGrantWorkspaceTrust(updateSoon),
    { dispose: () => clearTimeout(timer) },
    item,
  );
}
