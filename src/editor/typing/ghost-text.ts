import { InlineCompletionItem, type InlineCompletionItemProvider, InlineCompletionTriggerKind, Range } from 'vscode';
import type { Session } from '../session';
import { suggestAt } from './cursor';
import { COUNT_ACCEPTED } from './keystrokes';

/** How many the writer can cycle through. The editor asks for them by invoking the provider explicitly. */
const ALTERNATIVES = 5;

export const ghostTextProvider = (session: Session): InlineCompletionItemProvider => ({
  async provideInlineCompletionItems(document, position, { triggerKind, selectedCompletionInfo: row }, token) {
    const ghosts = triggerKind === InlineCompletionTriggerKind.Invoke ? ALTERNATIVES : 1;
    const suggestions = await suggestAt(session, { document, position, token }, { ghosts });
    // Beside an open list, the editor shows only what covers the same letters as the focused row and extends it.
    const range = new Range(row?.range.start ?? position, position);
    const typed = document.getText(range);
    return suggestions?.ghosts
      .map((ghost) => typed + ghost)
      .filter((text) => text.startsWith(row?.text ?? ''))
      .map((text) => new InlineCompletionItem(text, range, COUNT_ACCEPTED));
  },
});
