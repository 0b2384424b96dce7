import { type Uri, workspace } from 'vscode';

/**
 * How the editor's own settings make the list behave: it opens when `asked`, or by itself. Then it is `open` if Enter
 * still makes a new line, and `unsafe` if Enter would accept a word that nobody chose.
 */
export type ListHabit = 'asked' | 'open' | 'unsafe';

export interface SettingsScope {
  readonly languageId: string;
  readonly uri?: Uri;
}

const OPENING_VALUES: readonly unknown[] = [true, 'on', 'offWhenInlineCompletions'];

/** The commit box and comment boxes ignore the editor's settings for the list. */
export const isInputBox = ({ languageId, uri }: SettingsScope): boolean =>
  languageId === 'scminput' || uri?.scheme === 'comment';

export const editorSettings = ({ languageId, uri }: SettingsScope) =>
  workspace.getConfiguration('editor', { languageId, uri });

function opensUnasked(quickSuggestions: unknown): boolean {
  const byScope = typeof quickSuggestions === 'object' && quickSuggestions;
  const values: unknown[] = byScope ? Object.values(byScope) : [quickSuggestions];
  return values.some((value) => OPENING_VALUES.includes(value));
}

/** In a source file only the settings for comments count, and for strings where docstrings are strings to the editor. */
export function opensInComments(place: SettingsScope): boolean {
  const quick = editorSettings(place).get<Record<string, unknown> | boolean | string>('quickSuggestions');
  if (typeof quick !== 'object') return opensUnasked(quick);
  return opensUnasked([quick?.comments, ['python', 'julia'].includes(place.languageId) && quick?.strings]);
}

export function listHabitIn(place: SettingsScope): ListHabit {
  const editor = editorSettings(place);
  if (isInputBox(place) || !opensUnasked(editor.get('quickSuggestions'))) return 'asked';
  return editor.get('acceptSuggestionOnEnter') === 'off' ? 'open' : 'unsafe';
}
