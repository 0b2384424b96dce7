import { commands, type ExtensionContext, ExtensionMode, window, workspace } from 'vscode';
import { contributes } from '../../package.json';
import { EXPLORER_VIEW } from './explorer/view-type';
import { concernsForeword, languageOfDocument } from './languages';
import type { Platform } from './platform';
import type { Running } from './start';
import { registerProviders } from './typing/providers';

/**
 * Registers the providers and commands, and no more. The rest of the code is run when one of them is called or prose is
 * opened, so activation is quick, and a window with only code in it pays for nothing else.
 */
export function activateOn(context: ExtensionContext, platform: Platform) {
  let started: Promise<Running> | undefined;
  const running = () => (started ??= loadAndStart());

  async function loadAndStart(): Promise<Running> {
    const { start } = await import('./start');
    return start(context, platform);
  }

  function startIfWanted(): void {
    const document = window.activeTextEditor?.document;
    if (!started && document && concernsForeword(languageOfDocument(document))) void running();
  }

  const timer = setTimeout(startIfWanted);
  context.subscriptions.push(
    { dispose: () => clearTimeout(timer) },
    registerProviders(running),
    ...contributes.commands.map(({ command }) =>
      commands.registerCommand(command, async (...input: unknown[]) => (await running()).run(command, input)),
    ),
    window.registerWebviewPanelSerializer(EXPLORER_VIEW, {
      deserializeWebviewPanel: async (panel) => void (await (await running()).restoreExplorer(panel)),
    }),
    window.onDidChangeActiveTextEditor(startIfWanted),
    workspace.onDidOpenTextDocument(startIfWanted),
    workspace.onDidChangeConfiguration(startIfWanted),
  );
  // Other extensions are not given what has been learned.
  return context.extensionMode === ExtensionMode.Test ? running : undefined;
}
