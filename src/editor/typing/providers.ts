import {
  type CompletionItemProvider,
  Disposable,
  type InlineCompletionItemProvider,
  languages,
  workspace,
} from 'vscode';
import { isProgramming, listedLanguages } from '../languages';
import type { Running } from '../start';
import { listHabitIn } from './list-habit';

const DECIDING_SETTINGS = [
  'foreword.languages',
  'foreword.codeComments',
  'editor.quickSuggestions',
  'editor.acceptSuggestionOnEnter',
];

/** The selectors name no scheme, so untitled files, notebook cells and the commit box are served too. */
function register(ghostText: InlineCompletionItemProvider, list: CompletionItemProvider): Disposable {
  const chosen = listedLanguages();
  // The editor takes a source file for plain text if no extension knows its language.
  const listed = chosen.some(isProgramming) ? [...new Set([...chosen, 'plaintext'])] : chosen;
  return Disposable.from(
    languages.registerInlineCompletionItemProvider(listed, ghostText),
    ...listed.map((languageId) => {
      // A trigger character opens the list whatever the settings say, and Enter would then accept from it.
      const triggers = !isProgramming(languageId) && listHabitIn({ languageId }) === 'open' ? [' '] : [];
      return languages.registerCompletionItemProvider(languageId, list, ...triggers);
    }),
  );
}

/** Keeps both providers registered for the listed languages. */
export function registerProviders(running: () => Promise<Running>): Disposable {
  const ghostText: InlineCompletionItemProvider = {
    provideInlineCompletionItems: async (...request) =>
      (await running()).ghostText.provideInlineCompletionItems(...request),
  };
  const list: CompletionItemProvider = {
    provideCompletionItems: async (...request) => (await running()).list.provideCompletionItems(...request),
  };
  let registered = register(ghostText, list);
  function registerAnew(): void {
    registered.dispose();
    registered = register(ghostText, list);
  }
  return Disposable.from(
    workspace.onDidChangeConfiguration((event) => {
      if (DECIDING_SETTINGS.some((name) => event.affectsConfiguration(name))) registerAnew();
    }),
    workspace.onDidGrantWorkspaceTrust(registerAnew),
    { dispose: (): unknown => registered.dispose() },
  );
}
