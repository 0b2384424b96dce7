import { ConfigurationTarget, Disposable, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { window, workspace } from 'vscode';
import { isProgramming } from '../languages';
import { setting } from '../settings';
import { BorrowedSettings, isSameValue, type LanguageSetting, valueOf, writeSetting } from './borrowed-settings';
import { editorSettings, isInputBox, listHabitIn, type SettingsScope } from './list-habit';

const OPENING = 'quickSuggestions';
const ENTER = 'acceptSuggestionOnEnter';
const OPEN = { other: 'on' };
const CLOSED = { other: 'off', comments: 'off', strings: 'off' };
/** Under this key is whether the writer chose an open list or a closed one. It is unset while their settings decide. */
const CHOICE = 'listOpen';

const placeOf = (languageId: string): SettingsScope => ({ languageId, uri: window.activeTextEditor?.document.uri });

/** Where a value takes effect: in the user's settings, unless the workspace sets it for this very language. */
function decidingSetting(languageId: string, name: string): LanguageSetting {
  const place = placeOf(languageId);
  const { workspaceFolderLanguageValue, workspaceLanguageValue } = editorSettings(place).inspect(name) ?? {};
  if (workspace.workspaceFile && workspaceFolderLanguageValue !== undefined) {
    const folder = workspace.getWorkspaceFolder(place.uri!)?.uri.toString();
    return { languageId, name, target: ConfigurationTarget.WorkspaceFolder, folder };
  }
  const target = workspaceLanguageValue === undefined ? ConfigurationTarget.Global : ConfigurationTarget.Workspace;
  return { languageId, name, target };
}

export const keepEnterForNewLines = (languageId: string): Promise<void> =>
  writeSetting(decidingSetting(languageId, ENTER), 'off');

/** An open list that this installation has no record of, such as one that Settings Sync brought, is simply removed. */
async function removeUnrecorded(languageId: string): Promise<void> {
  const [opening, enter] = [OPENING, ENTER].map((name) => ({ languageId, name, target: ConfigurationTarget.Global }));
  if (!isSameValue([valueOf(opening), valueOf(enter)], [OPEN, 'off'])) return;
  await writeSetting(opening, undefined);
  if (listHabitIn(placeOf(languageId)) === 'asked') await writeSetting(enter, undefined);
}

const servedLanguages = (): string[] =>
  setting('enabled')
    ? setting('languages').filter((languageId) => !isInputBox({ languageId }) && !isProgramming(languageId))
    : [];

/** Keeps the list open, or closed, in the languages that Foreword serves. The opposite choice restores the settings. */
export class OpenList {
  private readonly ofUser: BorrowedSettings;
  private readonly ofWorkspace: BorrowedSettings;
  private readonly listeners: Disposable;
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly context: ExtensionContext,
    log: LogOutputChannel,
  ) {
    this.ofUser = new BorrowedSettings(context.globalState);
    this.ofWorkspace = new BorrowedSettings(context.workspaceState);
    // Every window hears of a change, and only one may answer it.
    const follow = () =>
      window.state.focused && this.inTurn(() => this.apply()).catch((error: Error) => log.error(error));
    this.listeners = Disposable.from(
      workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('foreword') && follow()),
      window.onDidChangeWindowState(follow),
    );
    void follow();
  }

  isOpenIn(languageId: string): boolean {
    return this.choice ?? listHabitIn(placeOf(languageId)) === 'open';
  }

  set(open: boolean): Promise<void> {
    return this.inTurn(async () => {
      const { choice } = this;
      if (!open && choice === undefined) for (const language of servedLanguages()) await removeUnrecorded(language);
      if (choice === !open) await this.choose(undefined);
      else if (open || servedLanguages().some((language) => this.isOpenIn(language))) await this.choose(open);
    });
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get choice(): boolean | undefined {
    return this.context.globalState.get(CHOICE);
  }

  private async choose(choice: boolean | undefined): Promise<void> {
    await this.context.globalState.update(CHOICE, choice);
    await this.apply();
  }

  private inTurn(change: () => Promise<void>): Promise<void> {
    return (this.lastChange = this.lastChange.then(change, change));
  }

  /** The steps are so ordered that Foreword never makes the list open by itself while Enter accepts. */
  private async apply(): Promise<void> {
    const { choice } = this;
    const languages = choice === undefined ? [] : servedLanguages();
    await this.ofWorkspace.restore(languages);
    await this.ofUser.restore(languages);
    for (const languageId of languages) {
      const place = placeOf(languageId);
      if (choice && editorSettings(place).get(ENTER) !== 'off') await this.borrow(languageId, ENTER, 'off');
      if (listHabitIn(place) === (choice ? 'asked' : 'open'))
        await this.borrow(languageId, OPENING, choice ? OPEN : CLOSED);
    }
  }

  private async borrow(languageId: string, name: string, value: unknown): Promise<void> {
    const deciding = decidingSetting(languageId, name);
    const borrowed = deciding.target === ConfigurationTarget.Global ? this.ofUser : this.ofWorkspace;
    // A setting that the writer has changed since it was borrowed stays as they made it.
    if (!borrowed.has(deciding)) await borrowed.set(deciding, value);
  }
}
