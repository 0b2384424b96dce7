import { type CompletionItem, CompletionItemKind, type CompletionItemProvider, CompletionList } from 'vscode';
import { CompletionTriggerKind, Range } from 'vscode';
import type { Suggestion } from '../../predict/suggestions';
import type { Session } from '../session';
import { askAt } from './cursor';
import { COUNT_ACCEPTED } from './keystrokes';
import { listHabitIn } from './list-habit';

const LIST_LENGTH = 10;

/** A space opens the list only after a word, so that Tab still indents after a bullet and parts columns. */
const AFTER_A_WORD = /^[^\t]*\p{L}\p{M}*[,;:]? $/u;

function describe({ probability, origin, corrects }: Suggestion): string {
  const percent = probability < 0.01 ? '<1' : Math.round(100 * probability);
  return `${percent}% · ${corrects ? 'correction' : origin}`;
}

export const listProvider = (session: Session): CompletionItemProvider => ({
  provideCompletionItems(document, position, token, { triggerKind }) {
    const habit = listHabitIn(document);
    if (habit === 'unsafe') return undefined;
    if (triggerKind === CompletionTriggerKind.TriggerCharacter) {
      const before = document.getText(new Range(position.with({ character: 0 }), position));
      if (habit !== 'open' || !AFTER_A_WORD.test(before)) return undefined;
    }
    return askAt(session, { document, position, token }, (live, offset) => {
      const { from, to, words } = session.predictor.list(live, offset, LIST_LENGTH);
      const range = new Range(document.positionAt(from), document.positionAt(to));
      // The editor sorts by how well `filterText` matches before it looks at `sortText`, so all must match alike.
      const filterText = document.getText(range.with({ end: position }));
      const items = words.map((suggestion, rank): CompletionItem => ({
        label: { label: suggestion.word, description: describe(suggestion) },
        kind: CompletionItemKind.Text,
        range,
        filterText,
        sortText: String(rank).padStart(2, '0'),
        command: COUNT_ACCEPTED,
      }));
      return items.length > 0 ? new CompletionList(items, true) : undefined;
    });
  },
});
