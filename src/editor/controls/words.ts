import { commands, Range, window } from 'vscode';
import { fold } from '../../text/tokens';
import { inert } from '../inert';
import { isServed } from '../languages';
import type { Session } from '../session';
import { changeList, listSetting } from '../settings';

const SUGGESTIONS_SHOWN = 5;

/** The word at the cursor, which may just have been accepted, and those that are suggested there. */
async function wordsAtCursor(session: Session): Promise<string[]> {
  const editor = window.activeTextEditor;
  if (!editor || !isServed(editor.document)) return [];
  const { document, selection } = editor;
  const { engine, id } = await session.enter(document);
  const { from, to, words } = await engine.suggest({
    document: id,
    offset: document.offsetAt(selection.end),
    words: SUGGESTIONS_SHOWN,
  });
  const atCursor = document.getText(new Range(document.positionAt(from), document.positionAt(to)));
  return [...new Set([atCursor, ...words.map(({ word }) => word)])].filter(Boolean);
}

/** Picks one of the candidates, or takes whatever is typed. */
function askForWord(title: string, candidates: readonly string[]): Promise<string | undefined> {
  const picker = window.createQuickPick();
  // The editor names the picked row by its place, perhaps in the list as it was a key ago. So no candidate may move.
  const show = (typed: string) =>
    (picker.items = [...new Set([...candidates, typed.trim()])].filter(Boolean).map((label) => ({ label })));
  Object.assign(picker, {
    title,
    placeholder: candidates.length > 0 ? 'Pick a word, or type your own' : 'Type a word',
  });
  show('');
  picker.onDidChangeValue(show);
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    // The rows follow the typing a moment later, so Enter may find none.
    picker.onDidAccept(() => resolve(picker.selectedItems.at(0)?.label ?? picker.value));
    picker.onDidHide(() => resolve(undefined));
  }).finally(() => picker.dispose());
}

async function moveWord(word: string | undefined, to: 'blockedWords' | 'allowedWords'): Promise<void> {
  const trimmed = word?.trim();
  if (!trimmed) return;
  const without = (words: string[]) => words.filter((other) => fold(other) !== fold(trimmed));
  await changeList(to, (words) => [...without(words), trimmed]);
  await changeList(to === 'blockedWords' ? 'allowedWords' : 'blockedWords', without);
  if (to === 'blockedWords' || !listSetting('blockedWords').some((other) => fold(other) === fold(trimmed))) return;
  const notice = `“${trimmed}” stays blocked here, because this workspace's settings list it in foreword.blockedWords.`;
  void window.showWarningMessage(inert(notice), 'Open Workspace Settings').then((answer) => {
    if (answer)
      void commands.executeCommand('workbench.action.openWorkspaceSettings', { query: '@id:foreword.blockedWords' });
  });
}

export const blockWord = async (session: Session, word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Never Suggest a Word', await wordsAtCursor(session))), 'blockedWords');

export const allowWord = async (word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Allow a Word That the Filter Holds Back', [])), 'allowedWords');
