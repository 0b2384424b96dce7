import { commands, Range, Uri, window, workspace } from 'vscode';
import {
  activeLanguage,
  setEagerness,
  snooze,
  toggle,
  toggleComments,
  toggleFewestKeys,
  toggleLanguage,
  toggleOpenList,
} from './controls/choices';
import { rememberPhrase } from './controls/phrases';
import { allowWord, blockWord } from './controls/words';
import { explainSuggestion, openExplorer } from './explorer/open';
import { textOf } from './files';
import { installLargeModel, removeLargeModel, toggleLargeModel } from './large/commands';
import { manageModels, useBundledModel } from './models/manage';
import { trainCommand } from './models/train';
import { importModel } from './models/transfer';
import type { Session } from './session';
import { changeSetting, setting } from './settings';
import { keepEnterForNewLines } from './typing/open-list';

async function openSample({ context }: Session): Promise<void> {
  const content = await textOf(Uri.joinPath(context.extensionUri, 'docs', 'walkthrough', 'sample.md'));
  const document = await workspace.openTextDocument({ language: 'markdown', content });
  const end = document.positionAt(content.length);
  await window.showTextDocument(document, { selection: new Range(end, end) });
}

/** The manifest declares each of these as `foreword.<name>`. Whatever a command asks for can be passed to it instead. */
export const commandsOf = (session: Session) => ({
  toggle: (on?: boolean) => toggle('everywhere', on),
  toggleWorkspace: (on?: boolean) => toggle('workspace', on),
  toggleLanguage,
  toggleComments,
  snooze: snooze.bind(undefined, session),
  setEagerness,
  toggleFewestKeys,
  toggleOpenList: toggleOpenList.bind(undefined, session),
  keepEnterForNewLines: (language = activeLanguage()) => keepEnterForNewLines(language),
  blockWord: blockWord.bind(undefined, session),
  allowWord,
  rememberPhrase,
  editWordLists: () =>
    commands.executeCommand('workbench.action.openSettings', '@id:foreword.blockedWords,foreword.allowedWords'),
  toggleOffensiveFilter: (on = !setting('filterOffensive')) => changeSetting('filterOffensive', on),
  train: trainCommand.bind(undefined, session, 'at once'),
  trainWithOptions: trainCommand.bind(undefined, session, 'with options'),
  manageModels: manageModels.bind(undefined, session),
  importModel: importModel.bind(undefined, session),
  useBundledModel: () => useBundledModel(session),
  installLargeModel: installLargeModel.bind(undefined, session),
  toggleLargeModel: toggleLargeModel.bind(undefined, session),
  removeLargeModel: () => removeLargeModel(session),
  openExplorer: () => openExplorer(session),
  explainSuggestion: () => explainSuggestion(session),
  openSample: () => openSample(session),
  openManual: () =>
    commands.executeCommand(
      'markdown.showPreview',
      Uri.joinPath(session.context.extensionUri, 'docs', 'manual', 'README.md'),
    ),
  showLog: () => session.log.show(),
});

export type CommandName = keyof ReturnType<typeof commandsOf>;
