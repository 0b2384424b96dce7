import { type ExtensionContext, window, workspace, type WindowState } from 'vscode';
import { commandRunner } from './command-runner';
import { followCommitBox } from './controls/commit-box';
import { showStatus } from './controls/status-bar';
import { closeExplorer, showExplorerIn } from './explorer/open';
import { isServed } from './languages';
import type { Platform } from './platform';
import { Session } from './session';
import { takeBackSpaces } from './typing/added-space';
import { ghostTextProvider } from './typing/ghost-text';
import { countKeystrokes } from './typing/keystrokes';
import { listProvider } from './typing/list';

export type Running = ReturnType<typeof start>;

/** How often shared model files are looked at. No watcher tells when a folder, link or drive above one comes or goes. */
const LOOK_MS = 2000;

/** Makes the window's session, and wires it to the editor's events. */
export function start(context: ExtensionContext, platform: Platform) {
  const session = new Session(context, platform);
  const refreshModels = () => void session.refreshModels();
  const looking = setInterval(() => void session.models.isStale().then((stale) => stale && refreshModels()), LOOK_MS);
  let hadFocus = window.state.focused;

  function enterActiveDocument(): void {
    const editor = window.activeTextEditor;
    if (editor && isServed(editor.document)) void session.silenceAt(editor.document, editor.selection.active);
  }

  function applySettings(): void {
    void session.applySettings();
    enterActiveDocument();
  }

  /** Another window may have trained, installed or deleted a model. The event also fires when typing starts or pauses. */
  function followFocus({ focused }: WindowState): void {
    if (focused && !hadFocus) void Promise.all([session.refreshModels(), session.refreshLargeModel()]);
    hadFocus = focused;
  }

  context.subscriptions.push(
    { dispose: closeExplorer },
    showStatus(session),
    session.openList,
    countKeystrokes(context.globalState, session.acceptances),
    takeBackSpaces(session.acceptances),
    followCommitBox(),
    window.onDidChangeActiveTextEditor(enterActiveDocument),
    // A change of language opens the document anew.
    workspace.onDidOpenTextDocument((opened) => opened === window.activeTextEditor?.document && enterActiveDocument()),
    workspace.onDidChangeConfiguration((event) => event.affectsConfiguration('foreword') && applySettings()),
    workspace.onDidGrantWorkspaceTrust(applySettings),
    workspace.onDidChangeWorkspaceFolders(refreshModels),
    window.onDidChangeWindowState(followFocus),
    { dispose: () => clearInterval(looking) },
    session,
  );
  enterActiveDocument();
  return {
    session,
    run: commandRunner(session),
    ghostText: ghostTextProvider(session),
    list: listProvider(session),
    restoreExplorer: showExplorerIn.bind(undefined, session),
  };
}
