import { type CompletionItem, type Disposable, type Position, Range, type TextDocument, workspace } from 'vscode';
import { isWordCharacter } from '../../text/characters';
import { fold } from '../../text/tokens';

/** In each document, where the word begins that the writer is typing in front of. */
const nextWordStarts = new WeakMap<TextDocument, number>();

/** Only the edits can tell `t` typed in front of `here` from a cursor that was put inside `there`. */
export const followTyping = (): Disposable =>
  workspace.onDidChangeTextDocument(({ document, contentChanges: [change] }) => {
    if (!change) return;
    const { rangeOffset, rangeLength, text } = change;
    const before = document.getText(new Range(document.positionAt(rangeOffset - 1), change.range.start));
    const inFront =
      nextWordStarts.get(document) === rangeOffset + rangeLength || !isWordCharacter(before.codePointAt(0));
    if (inFront) nextWordStarts.set(document, rangeOffset + text.length);
    else nextWordStarts.delete(document);
  });

/**
 * Says what each of the listed words replaces, given the run of letters that the cursor touches. The letters after the
 * cursor go only if they are the rest of the same word. Where that is in doubt, `editor.suggest.insertMode` decides.
 */
export function rangesIn(
  document: TextDocument,
  cursor: Position,
  letters: Range,
  listed: readonly string[],
): (word: string) => CompletionItem['range'] {
  const typed = letters.with({ end: cursor });
  if (typed.isEqual(letters)) return () => typed;
  const [whole, rest] = [letters, letters.with({ start: cursor })].map((range) => fold(document.getText(range)));
  const restIsNextWord = typed.isEmpty || nextWordStarts.get(document) === document.offsetAt(cursor);
  const isKnown = listed.some((word) => fold(word) === whole);
  return (word) => {
    if (restIsNextWord) return !typed.isEmpty && fold(word) === whole ? letters : typed;
    return isKnown || fold(word).endsWith(rest) ? letters : { inserting: typed, replacing: letters };
  };
}
