import { type CompletionItem, CompletionItemKind, type CompletionItemProvider, CompletionList } from 'vscode';
import { CompletionTriggerKind, type Position, Range, type TextDocument } from 'vscode';
import type { Suggestion } from '../../engine/api';
import { isRow } from '../../text/columns';
import { isProgramming, languageOfDocument } from '../languages';
import type { Session } from '../session';
import { spaceAfter, withSpace } from './added-space';
import { suggestAt, tabSizeIn } from './cursor';
import { listHabitIn, opensInComments } from './list-habit';
import { rangesIn } from './list-range';

export const LIST_LENGTH = 10;

/** A space opens the list only after a word, so that Tab still indents after a bullet and parts columns. */
const AFTER_A_WORD = /\p{L}\p{M}*[,;:]? $/u;

function describe({ probability, origin, corrects }: Suggestion): string {
  const percent = probability < 0.01 ? '<1' : Math.round(100 * probability);
  return `${percent}% · ${corrects ? 'correction' : origin}`;
}

function isInColumns(document: TextDocument, { line }: Position): boolean {
  const textOf = (at: number) => (at >= 0 && at < document.lineCount ? document.lineAt(at).text : '');
  return isRow(
    { above: [textOf(line - 2), textOf(line - 1)], line: textOf(line), below: textOf(line + 1) },
    tabSizeIn(document),
  );
}

export const listProvider = (session: Session): CompletionItemProvider => ({
  async provideCompletionItems(document, position, token, { triggerKind }) {
    const isSource = isProgramming(languageOfDocument(document));
    // A request cannot be told from the list opening by itself, so where it does, it gets no words.
    if (isSource && opensInComments(document)) return undefined;
    const habit = isSource ? 'asked' : listHabitIn(document);
    if (habit === 'unsafe') return undefined;
    if (triggerKind === CompletionTriggerKind.TriggerCharacter) {
      const before = document.getText(new Range(position.with({ character: 0 }), position));
      if (habit !== 'open' || !AFTER_A_WORD.test(before) || isInColumns(document, position)) return undefined;
    }
    const suggestions = await suggestAt(session, { document, position, token }, { words: LIST_LENGTH });
    if (!suggestions?.words.length) return undefined;
    const { from, to, words } = suggestions;
    const range = new Range(document.positionAt(from), document.positionAt(to));
    const rangeOf = rangesIn(document, position, range, suggestions);
    // The editor sorts by how well `filterText` matches before it looks at `sortText`, so all must match alike.
    const filterText = document.getText(range.with({ end: position }));
    const space = spaceAfter(suggestions, document, range.end);
    const texts = words.map(({ word }) => withSpace(word, space));
    session.acceptances.offer('list', document, range.start, texts, space !== '');
    const items = words.map((suggestion, rank): CompletionItem => ({
      label: { label: suggestion.word.replaceAll('\n', ' ⏎ '), description: describe(suggestion) },
      insertText: texts[rank],
      keepWhitespace: true,
      kind: CompletionItemKind.Text,
      range: rangeOf(suggestion.word),
      filterText,
      sortText: String(rank).padStart(2, '0'),
    }));
    return new CompletionList(items, true);
  },
});
