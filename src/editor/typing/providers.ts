import { Disposable, languages } from 'vscode';
import type { Session } from '../session';
import { setting } from '../settings';
import { ghostTextProvider } from './ghost-text';
import { listProvider } from './list';
import { listHabitIn } from './list-habit';

/** The selectors name no scheme, so untitled files, notebook cells and the commit box are served too. */
export function registerProviders(session: Session): Disposable {
  const listed = [...new Set(setting('languages'))];
  return Disposable.from(
    languages.registerInlineCompletionItemProvider(listed, ghostTextProvider(session)),
    ...listed.map((languageId) => {
      // A trigger character opens the list whatever the settings say, and Enter would then accept from it.
      const triggers = listHabitIn({ languageId }) === 'open' ? [' '] : [];
      return languages.registerCompletionItemProvider(languageId, listProvider(session), ...triggers);
    }),
  );
}
