import { InlineCompletionItem, type InlineCompletionItemProvider, InlineCompletionTriggerKind, Range } from 'vscode';
import type { Session } from '../session';
import { spaceAfter, withSpace } from './added-space';
import { suggestAt } from './cursor';

/** How many the writer can cycle through. The editor asks for them by invoking the provider explicitly. */
const ALTERNATIVES = 5;

export const ghostTextProvider = (session: Session): InlineCompletionItemProvider => ({
  async provideInlineCompletionItems(document, position, { triggerKind, selectedCompletionInfo: row }, token) {
    const ghosts = triggerKind === InlineCompletionTriggerKind.Invoke ? ALTERNATIVES : 1;
    const suggestions = await suggestAt(session, { document, position, token }, { ghosts });
    if (!suggestions) return undefined;
    // Beside an open list, the editor shows only what covers the same letters as the focused row and extends it.
    const range = new Range(row?.range.start ?? position, position);
    const typed = document.getText(range);
    const space = spaceAfter(suggestions, document, position);
    const texts = suggestions.ghosts
      .map((ghost) => withSpace(typed + ghost, space))
      .filter((text) => text.startsWith(row?.text ?? ''));
    session.acceptances.offer('ghost text', document, range.start, texts, space !== '');
    return texts.map((text) => new InlineCompletionItem(text, range));
  },
});
