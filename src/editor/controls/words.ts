import { Range, window } from 'vscode';
import { fold } from '../../text/tokens';
import { isServed } from '../languages';
import type { Session } from '../session';
import { changeList } from '../settings';

const ANOTHER = 'Another word…';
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

async function askForWord(title: string, candidates: readonly string[]): Promise<string | undefined> {
  const picked = candidates.length > 0 ? await window.showQuickPick([...candidates, ANOTHER], { title }) : ANOTHER;
  if (picked !== ANOTHER) return picked;
  return window.showInputBox({ title });
}

async function moveWord(word: string | undefined, to: 'blockedWords' | 'allowedWords'): Promise<void> {
  const trimmed = word?.trim();
  if (!trimmed) return;
  const without = (words: string[]) => words.filter((other) => fold(other) !== fold(trimmed));
  await changeList(to, (words) => [...without(words), trimmed]);
  await changeList(to === 'blockedWords' ? 'allowedWords' : 'blockedWords', without);
}

export const blockWord = async (session: Session, word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Never Suggest a Word', await wordsAtCursor(session))), 'blockedWords');

export const allowWord = async (word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Allow a Word That the Filter Holds Back', [])), 'allowedWords');
