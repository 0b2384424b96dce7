import { type ConfigurationChangeEvent, type ExtensionContext, ExtensionMode, window, workspace } from 'vscode';
import { registerCommands } from './commands';
import { showStatus } from './controls/status-bar';
import { isServed } from './languages';
import type { Platform } from './platform';
import { Session } from './session';
import { preferences } from './settings';
import { countKeystrokes } from './typing/keystrokes';
import { registerProviders } from './typing/providers';

/** Wires the session to the editor's events. Only tests are given the session; other extensions are not. */
export function activateOn(context: ExtensionContext, platform: Platform): Session | undefined {
  const session = new Session(context, platform);
  let providers = registerProviders(session);

  function enterActiveDocument(): void {
    const document = window.activeTextEditor?.document;
    if (document && isServed(document)) session.enter(document).catch((error: Error) => session.log.error(error));
  }

  function applySettings(event: ConfigurationChangeEvent): void {
    const affects = (...names: string[]) => names.some((name) => event.affectsConfiguration(name));
    if (affects('foreword.languages', 'editor.quickSuggestions', 'editor.acceptSuggestionOnEnter')) {
      providers.dispose();
      providers = registerProviders(session);
    }
    if (!affects('foreword')) return;
    session.predictor.preferences = preferences();
    refreshModels();
    enterActiveDocument();
  }

  const refreshModels = () => void session.refreshModels();
  const modelFiles = workspace.createFileSystemWatcher('**/*.fwm');

  context.subscriptions.push(
    { dispose: (): unknown => providers.dispose() },
    registerCommands(session),
    showStatus(session),
    countKeystrokes(context.globalState),
    window.onDidChangeActiveTextEditor(enterActiveDocument),
    workspace.onDidOpenTextDocument(enterActiveDocument),
    workspace.onDidChangeConfiguration(applySettings),
    workspace.onDidChangeWorkspaceFolders(refreshModels),
    // Another window may have trained or deleted a model.
    window.onDidChangeWindowState(({ focused }) => focused && refreshModels()),
    modelFiles.onDidCreate(refreshModels),
    modelFiles.onDidChange(refreshModels),
    modelFiles.onDidDelete(refreshModels),
    modelFiles,
    session,
  );
  // Activation holds up every other extension's, so the first document is read after it.
  setTimeout(enterActiveDocument);
  return context.extensionMode === ExtensionMode.Test ? session : undefined;
}
