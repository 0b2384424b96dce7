import { window } from 'vscode';
import { changeList } from '../settings';

/** A longer text is a template, which the editor's snippets serve better. */
const LONGEST_PHRASE = 500;

/** Adds a text, or else the selection, to the writer's own `foreword.phrases`. */
export async function rememberPhrase(text?: unknown): Promise<void> {
  const editor = window.activeTextEditor;
  // The editor's context menu passes the document's URI.
  const given = typeof text === 'string' ? text : editor?.document.getText(editor.selection);
  const asked =
    given || (await window.showInputBox({ title: 'Remember This Phrase', prompt: 'A name, an address or a sign-off' }));
  const phrase = asked?.trim().replaceAll('\r', '');
  if (!phrase) return;
  if (phrase.length > LONGEST_PHRASE) throw new Error(`A phrase can have at most ${LONGEST_PHRASE} characters.`);
  await changeList('phrases', (phrases) => [...phrases, phrase]);
  window.setStatusBarMessage('Foreword will offer this phrase from its first letters.', 4000);
}
