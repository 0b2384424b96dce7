import { commands, type QuickPickItem, QuickPickItemKind, window, workspace } from 'vscode';
import type { CommandName } from '../commands';
import { isListed, isProgramming, isServed, nameOfLanguage } from '../languages';
import type { Session } from '../session';
import { setting } from '../settings';
import { listHabitIn } from '../typing/list-habit';
import { activeLanguage, savesEveryKey } from './choices';
import { COMMIT_BOX, hasCommitBox, isInCommitBox } from './commit-box';

type MenuItem = QuickPickItem & { readonly command?: CommandName; readonly input?: string };

const entry = (label: string, command: CommandName, description?: string): MenuItem => ({
  label,
  command,
  description,
});
const heading = (label: string): MenuItem => ({ label, kind: QuickPickItemKind.Separator });
const turn = (on: boolean): string => (on ? '$(circle-slash) Turn Off' : '$(check) Turn On');

/** It names its language, since the focus has moved by the time that it is picked. */
const languageEntry = (languageId: string): MenuItem => ({
  ...entry(`${turn(isListed(languageId))} for ${nameOfLanguage(languageId)}`, 'toggleLanguage'),
  input: languageId,
});

async function largeModelEntries({ platform, large }: Session): Promise<MenuItem[]> {
  if (!platform.loadInstaller) return [];
  if (!(await large.isInstalled()))
    return [
      entry('$(cloud-download) Install the Large Model…', 'installLargeModel', 'for better suggestions in English'),
    ];
  return [
    entry(`${turn(setting('largeModel'))} the Large Model`, 'toggleLargeModel'),
    entry('$(trash) Remove the Large Model…', 'removeLargeModel'),
  ];
}

function entries(
  { snooze, openList, models }: Session,
  largeEntries: MenuItem[],
  lacksModel = false,
): (MenuItem | false)[] {
  const uri = window.activeTextEditor?.document.uri;
  const languageId = activeLanguage();
  const enabled = setting('enabled', uri);
  const habit = isListed(languageId) && !isProgramming(languageId) && listHabitIn({ languageId, uri });
  return [
    habit === 'unsafe' &&
      entry('$(warning) Keep Enter for New Lines', 'keepEnterForNewLines', 'so that the list can show predictions'),
    models.failures.length > 0 && entry('$(warning) Show Why a Model Failed', 'showLog'),
    lacksModel && entry('$(mortar-board) Train a Model for This Language…', 'train', 'from text that you have in it'),
    heading('On and off'),
    entry(snooze.until ? '$(bell) End Snooze' : '$(bell-slash) Snooze…', 'snooze'),
    entry(`${turn(enabled)} Everywhere`, 'toggle'),
    languageEntry(languageId),
    languageId !== COMMIT_BOX && hasCommitBox() && languageEntry(COMMIT_BOX),
    entry(
      setting('codeComments') ? '$(circle-slash) Stop Suggesting in Code Comments' : '$(code) Suggest in Code Comments',
      'toggleComments',
    ),
    !!workspace.workspaceFolders && entry(`${turn(enabled)} in This Workspace`, 'toggleWorkspace'),
    heading('Suggestions'),
    entry('$(dashboard) Eagerness…', 'setEagerness', setting('eagerness')),
    entry(`${turn(savesEveryKey())} Fewest Keys`, 'toggleFewestKeys', 'eager, and accepting adds a space'),
    entry(
      `$(list-flat) ${openList.isOpenIn(languageId) ? 'Open the List Only on Request' : 'Keep the List Open'}`,
      'toggleOpenList',
    ),
    heading('Words'),
    entry('$(bookmark) Remember This Phrase', 'rememberPhrase'),
    entry('$(close) Never Suggest a Word…', 'blockWord'),
    entry('$(checklist) Edit Blocked and Allowed Words', 'editWordLists'),
    entry(`${turn(setting('filterOffensive'))} the Offensive-Word Filter`, 'toggleOffensiveFilter'),
    heading('Models'),
    entry('$(mortar-board) Train Model from Corpus…', 'train'),
    entry('$(library) Manage Models…', 'manageModels'),
    ...largeEntries,
    entry('$(graph) Open Model Explorer', 'openExplorer'),
    heading('Help'),
    entry('$(book) Open the Manual', 'openManual'),
    entry('$(output) Show Log', 'showLog'),
  ];
}

export async function showMenu(session: Session): Promise<void> {
  const editor = window.activeTextEditor;
  const isAskable = editor && session.state === 'running' && isServed(editor.document);
  const lacksModel = isAskable && (await session.lacksModelAt(editor.document, editor.selection.active));
  const items = entries(session, await largeModelEntries(session), lacksModel).filter((item) => item !== false);
  // A click leaves the focus in the status bar, where it would return to once the menu closes.
  if (isInCommitBox()) await commands.executeCommand('workbench.scm.focus');
  else if (editor) await commands.executeCommand('workbench.action.focusActiveEditorGroup');
  const picked = await window.showQuickPick(items, { title: 'Foreword' });
  if (picked) await commands.executeCommand(`foreword.${picked.command}`, picked.input);
}
