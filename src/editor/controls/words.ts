import { window } from 'vscode';
import { fold } from '../../text/tokens';
import { isServed } from '../languages';
import type { Session } from '../session';
import { changeList } from '../settings';

const ANOTHER = 'Another word…';
const SUGGESTIONS_SHOWN = 5;

/** The word at the cursor, which may just have been accepted, and those that are suggested there. */
function wordsAtCursor({ predictor, documents }: Session): string[] {
  const editor = window.activeTextEditor;
  if (!editor || !isServed(editor.document)) return [];
  const live = documents.liveOf(editor.document);
  const { from, to, words } = predictor.list(live, editor.document.offsetAt(editor.selection.end), SUGGESTIONS_SHOWN);
  return [...new Set([live.prose.source(from, to), ...words.map(({ word }) => word)])].filter(Boolean);
}

async function askForWord(title: string, candidates: readonly string[]): Promise<string | undefined> {
  const picked = candidates.length > 0 ? await window.showQuickPick([...candidates, ANOTHER], { title }) : ANOTHER;
  if (picked !== ANOTHER) return picked;
  return window.showInputBox({ title, validateInput: (text) => (/\S\s+\S/.test(text) ? 'One word at a time.' : '') });
}

async function moveWord(word: string | undefined, to: 'blockedWords' | 'allowedWords'): Promise<void> {
  const trimmed = word?.trim();
  if (!trimmed) return;
  const without = (words: string[]) => words.filter((other) => fold(other) !== fold(trimmed));
  await changeList(to, (words) => [...without(words), trimmed]);
  await changeList(to === 'blockedWords' ? 'allowedWords' : 'blockedWords', without);
}

export const blockWord = async (session: Session, word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Never Suggest a Word', wordsAtCursor(session))), 'blockedWords');

export const allowWord = async (word?: string): Promise<void> =>
  moveWord(word ?? (await askForWord('Allow a Word That the Filter Holds Back', [])), 'allowedWords');
