import { ConfigurationTarget, type Uri, window, workspace } from 'vscode';
import { setting } from '../settings';

/**
 * How the editor's own settings make the list behave: it opens when `asked`, or by itself. Then it is `open` if Enter
 * still makes a new line, and `unsafe` if Enter would accept a word that nobody chose.
 */
export type ListHabit = 'asked' | 'open' | 'unsafe';

interface Place {
  readonly languageId: string;
  readonly uri?: Uri;
}

const OPENING_VALUES: readonly unknown[] = [true, 'on', 'offWhenInlineCompletions'];

/** The commit box and comment boxes ignore the editor's settings for the list. */
const isInputBox = ({ languageId, uri }: Place): boolean => languageId === 'scminput' || uri?.scheme === 'comment';

const editorSettings = ({ languageId, uri }: Place) => workspace.getConfiguration('editor', { languageId, uri });

export function listHabitIn(place: Place): ListHabit {
  if (isInputBox(place)) return 'asked';
  const editor = editorSettings(place);
  const quick = editor.get('quickSuggestions');
  const values: unknown[] = typeof quick === 'object' && quick ? Object.values(quick) : [quick];
  if (!values.some((value) => OPENING_VALUES.includes(value))) return 'asked';
  return editor.get('acceptSuggestionOnEnter') === 'off' ? 'open' : 'unsafe';
}

/** Sets an editor setting for one language, in the narrowest file that sets it already. */
async function change(languageId: string, name: string, value: unknown): Promise<void> {
  const editor = editorSettings({ languageId, uri: window.activeTextEditor?.document.uri });
  const { workspaceFolderLanguageValue, workspaceLanguageValue } = editor.inspect(name) ?? {};
  let target = ConfigurationTarget.Global;
  if (workspaceLanguageValue !== undefined) target = ConfigurationTarget.Workspace;
  if (workspaceFolderLanguageValue !== undefined) target = ConfigurationTarget.WorkspaceFolder;
  await editor.update(name, value, target, true);
}

export const keepEnterForNewLines = (languageId: string): Promise<void> =>
  change(languageId, 'acceptSuggestionOnEnter', 'off');

/** In every listed language. The steps are ordered so that the list never opens by itself while Enter accepts. */
export async function setListOpen(open: boolean): Promise<void> {
  for (const languageId of setting('languages')) {
    if (isInputBox({ languageId })) continue;
    if (open) {
      await keepEnterForNewLines(languageId);
      await change(languageId, 'quickSuggestions', { other: 'on' });
    } else {
      await change(languageId, 'quickSuggestions', undefined);
      if (listHabitIn({ languageId }) !== 'asked') await change(languageId, 'quickSuggestions', false);
      await change(languageId, 'acceptSuggestionOnEnter', undefined);
    }
  }
}
